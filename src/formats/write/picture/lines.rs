//! The characters that draw lines.

/// Every meeting of lines, indexed by the weights of its arms up, down, left and right as a number in base 3.
const JOINTS: &str =
    concat!(" ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳", "╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈", "╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋",);

#[derive(Clone, Copy)]
pub(super) enum Weight {
    None,
    Light,
    Heavy,
}

/// Where lines of these weights meet from above, below, the left and the right.
pub(super) fn joint(arms: [Weight; 4]) -> char {
    let index = arms.into_iter().fold(0, |index, arm| index * 3 + arm as usize);
    JOINTS.chars().nth(index).expect("there is a joint for each set of arms")
}

impl Weight {
    pub fn upright(self) -> char {
        joint([self, self, Self::None, Self::None])
    }

    pub fn flat(self) -> char {
        joint([Self::None, Self::None, self, self])
    }
}
