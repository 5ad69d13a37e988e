//! Choices that users spell out, and help for the ones they misspell.

/// A word that names none of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} `{word}`; {}the choices are {}", guess(word, choices.iter().copied()), choices.join(", "))]
pub struct UnknownName {
    pub(crate) what: &'static str,
    pub(crate) word: String,
    pub(crate) choices: Vec<&'static str>,
}

/// "the nearest is `x`, and " if `word` could be a slip for one of the choices; otherwise nothing.
pub(crate) fn guess<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.to_lowercase();
    let choices: Vec<_> = choices.into_iter().map(|choice| (choice, choice.to_lowercase())).collect();
    let shares_initial = |choice: &str| choice.chars().next() == word.chars().next();
    let initial_is_telling = choices.iter().filter(|(_, choice)| shares_initial(choice)).count() == 1;
    let length = word.chars().count();
    let is_near = |choice: &str| {
        let edits = strsim::osa_distance(&word, choice);
        let is_typo = edits <= length / 3;
        let is_cut_short = length >= 3 && choice.starts_with(&word);
        // This catches a word that is spelt by its sound, such as `tuff` for `tough`.
        let is_spelt_by_ear = initial_is_telling && shares_initial(choice) && edits <= 3 && edits < length;
        is_typo || is_cut_short || is_spelt_by_ear
    };
    let near = choices.iter().filter(|(_, choice)| is_near(choice));
    let nearest = near.min_by_key(|(_, choice)| strsim::osa_distance(&word, choice));
    nearest.map(|(choice, _)| format!("the nearest is `{choice}`, and ")).unwrap_or_default()
}

/// Declares an enum whose values have a name and perhaps other spellings, read in any letter case.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $type:ident as $what:literal {
            $($(#[$value_meta:meta])* $value:ident $(numbered $number:literal)? = $name:literal $(| $alias:literal)*,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $type {
            $($(#[$value_meta])* $value $(= $number)?,)+
        }

        impl $type {
            /// Every value, in order.
            $vis const ALL: &'static [Self] = &[$(Self::$value),+];

            /// Every name and other spelling that is read, in lower case.
            #[allow(dead_code, reason = "only the choices of a book file need it")]
            pub(crate) const SPELLINGS: &'static [&'static str] = &[$($name $(, $alias)*),+];

            /// The spelling used in ids, files and flags.
            $vis const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::model::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                match word.trim().to_lowercase().as_str() {
                    $($name $(| $alias)* => Ok(Self::$value),)+
                    _ => Err($crate::model::UnknownName {
                        what: $what,
                        word: word.to_owned(),
                        choices: Self::ALL.iter().map(|value| value.name()).collect(),
                    }),
                }
            }
        }

        $crate::model::written_by_name!($type);
    };
}
pub(crate) use named_enum;

/// Lets a type that has a `name` and can be parsed be displayed, serialized and deserialized by that name.
macro_rules! written_by_name {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use written_by_name;

#[cfg(test)]
mod tests {
    use crate::model::Level;

    #[test]
    fn a_misspelling_gets_the_nearest_choice() {
        assert_eq!(
            "tuogh".parse::<Level>().unwrap_err().to_string(),
            "unknown level `tuogh`; the nearest is `tough`, and the choices are beginner, gentle, standard, tough, expert, master, sparse"
        );
    }

    #[test]
    fn a_word_like_no_choice_gets_no_guess() {
        let message = "42".parse::<Level>().unwrap_err().to_string();
        assert!(!message.contains("nearest"), "{message}");
    }
}
