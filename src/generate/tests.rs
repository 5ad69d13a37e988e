//! The generator against the recipe's frozen vectors.

use super::*;

#[test]
fn every_vector_is_reproduced() {
    let vectors = include_str!("../../tests/data/vectors.txt").lines().filter(|line| !line.starts_with('#'));
    for line in vectors {
        let (id, expected) = line.split_once(' ').unwrap();
        let made = match draft(id.parse().unwrap(), Limits::Recipe) {
            Ok(Draft { puzzle, filled, .. }) => format!("{puzzle} {filled}"),
            Err(reason) => reason.to_string().replace(' ', "-"),
        };
        assert_eq!(made, expected, "{id}");
    }
}
