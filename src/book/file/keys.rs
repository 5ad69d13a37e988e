//! The one description of each key of a book file: its name, its label, its type, its default and its help.
//!
//! [`keys!`] declares a table of keys as a struct. Whatever must treat every key alike goes through that description:
//! finding the files that a book names, handing settings on to the next volume, laying flags over a file, telling
//! what has changed since a build, and writing the reference, the window's controls and the schema.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

pub(super) use super::kind::Kind;
use super::kind::{Choice, Content, in_words};
use crate::model::named_enum;

/// What a key's value has a bearing on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// The pages of the interior, and so perhaps the cover too.
    Pages,
    Cover,
    /// Which puzzles the book has, or where its files go.
    List,
}

named_enum! {
    /// The settings that the window shows together.
    pub(crate) enum Group as "group" {
        Book = "book",
        Puzzles = "puzzles",
        Print = "print",
        Page = "page",
        Cover = "cover",
        Contents = "contents",
        Editions = "editions",
        Words = "words",
        Advanced = "advanced",
    }
}

pub(crate) struct Key {
    pub name: &'static str,
    pub other_spelling: Option<&'static str>,
    /// What a publisher would call it. Unless it is given, it is the name in words.
    pub label: String,
    /// Nothing means the group of the table that holds it or, outside all tables, [`Group::Advanced`].
    pub group: Option<Group>,
    /// Most books set it, so the window shows it first.
    pub is_common: bool,
    /// Its table is refused without it.
    pub is_required: bool,
    pub kind: Kind,
    /// Usual values of a key, or of its items, that takes others too.
    pub suggestions: Vec<Choice>,
    /// What a book has if it does not state the key. Nothing means that it then goes without, or that the help says.
    pub default: Option<Value>,
    /// Whole sentences, with backticks around what is typed.
    pub help: String,
    pub role: Role,
    /// It belongs to one book, so the next volume does not take it.
    pub is_own: bool,
    /// A key that cannot stand beside this one. Stating either displaces what an earlier volume gave the other.
    pub rival: Option<&'static str>,
}

impl Key {
    /// The name of a key that the user names, as an edition is.
    pub const ANY_NAME: &str = "NAME";

    pub(super) fn new<T: KeyValue>(names: &[&'static str], default: &T, help: &[&str]) -> Self {
        Self {
            name: names[0],
            other_spelling: names.get(1).copied(),
            label: in_words(names[0]),
            group: None,
            is_common: false,
            is_required: false,
            kind: T::kind(),
            suggestions: T::suggestions(),
            default: default.to_toml(),
            help: Vec::from_iter(help.iter().map(|line| line.trim())).join(" "),
            role: Role::Pages,
            is_own: false,
            rival: None,
        }
    }

    pub(super) fn label(self, label: &str) -> Self {
        Self { label: label.to_owned(), ..self }
    }

    pub(super) fn group(self, group: Group) -> Self {
        Self { group: Some(group), ..self }
    }

    pub(super) fn common(self) -> Self {
        Self { is_common: true, ..self }
    }

    pub(super) fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// For a text that may have several lines.
    pub(super) fn long(self) -> Self {
        Self { kind: Kind::Text { is_long: true }, ..self }
    }

    /// For a path, or a list of them.
    pub(super) fn accepts(self, content: Content) -> Self {
        let path = Kind::Path(content);
        Self { kind: if matches!(self.kind, Kind::List(_)) { Kind::List(Box::new(path)) } else { path }, ..self }
    }

    pub(super) fn suggests(self, texts: &[&'static str]) -> Self {
        Self { suggestions: texts.iter().map(|text| Choice::new(text, *text)).collect(), ..self }
    }

    pub(super) fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub(super) fn own(self) -> Self {
        Self { is_own: true, ..self }
    }

    pub(super) fn rival(self, rival: &'static str) -> Self {
        Self { rival: Some(rival), ..self }
    }

    /// For a key whose absence must stay visible, although it then acts as if it had this value.
    pub(super) fn unstated(self, value: impl KeyValue) -> Self {
        Self { default: value.to_toml(), ..self }
    }

    /// What `table` says about this key, under either spelling or through its rival.
    pub(super) fn stated_in<'a>(&self, table: &'a Value) -> Option<&'a Value> {
        [Some(self.name), self.other_spelling, self.rival].into_iter().find_map(|name| table.get(name?))
    }

    /// The keys of the table, or of each table of the list, that this key holds.
    pub fn inner_keys(&self) -> &'static [Key] {
        if let Kind::Table(keys) = self.item_kind() { keys() } else { &[] }
    }

    /// The type of its value or, if that is a list, of each item.
    pub(super) fn item_kind(&self) -> &Kind {
        if let Kind::List(item) = &self.kind { item } else { &self.kind }
    }

    /// The one of `keys` that has this name, under either spelling.
    pub(super) fn among(keys: &'static [Key], name: &str) -> Option<&'static Key> {
        keys.iter().find(|key| [name, Self::ANY_NAME].contains(&key.name) || key.other_spelling == Some(name))
    }

    /// Whether the user names the tables that it holds.
    pub fn holds_named_tables(&self) -> bool {
        matches!(self.inner_keys(), [only] if only.name == Self::ANY_NAME)
    }

    /// The line in brackets that opens this key's table, if it holds one.
    pub fn header(&self) -> Option<String> {
        self.header_within(None)
    }

    /// Like [`Self::header`], within the `edition` of this dotted name, such as `edition.large`.
    pub(super) fn header_within(&self, edition: Option<&str>) -> Option<String> {
        let brackets = if matches!(self.kind, Kind::List(_)) { ["[[", "]]"] } else { ["[", "]"] };
        let own = Some(self.name).filter(|name| *name != Self::ANY_NAME);
        let names = [edition, own, self.holds_named_tables().then_some(Self::ANY_NAME)];
        let path = Vec::from_iter(names.into_iter().flatten()).join(".");
        (!self.inner_keys().is_empty()).then(|| brackets.join(&path))
    }
}

/// A type that a key can have.
pub(crate) trait KeyValue {
    fn kind() -> Kind
    where
        Self: Sized;

    /// Usual values of a type that has others too.
    fn suggestions() -> Vec<Choice>
    where
        Self: Sized,
    {
        Vec::new()
    }

    /// The value as a book file would state it, or nothing if it would leave the key out.
    fn to_toml(&self) -> Option<Value>;

    /// Takes a later volume's or a flag's value, which was `stated` like this. Only tables keep a part of their own.
    fn overlay(&mut self, later: Self, _stated: &Value)
    where
        Self: Sized,
    {
        *self = later;
    }

    /// Forgets the keys within it that belong to one book.
    fn forget_own(&mut self) {}

    fn for_each_path(&mut self, _visit: &mut dyn FnMut(&mut PathBuf)) {}

    /// The files and folders that it leads to.
    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }
}

/// A struct that [`keys!`] has declared.
pub(crate) trait Keys {
    fn keys() -> &'static [Key];

    /// The key with this dotted name, such as `pages.hints`.
    fn key(name: &str) -> Option<&'static Key> {
        let mut names = name.split('.');
        let outermost = Key::among(Self::keys(), names.next()?)?;
        names.try_fold(outermost, |table, name| Key::among(table.inner_keys(), name))
    }

    /// Each key with its value.
    fn entries(&self) -> impl Iterator<Item = (&'static Key, &dyn KeyValue)>;

    /// The keys that differ from their defaults.
    fn to_table(&self) -> Table
    where
        Self: Default,
    {
        let blank = Self::default();
        let stated = self.entries().zip(blank.entries()).filter_map(|((key, value), (_, default))| {
            Some((key.name.to_owned(), value.to_toml().filter(|value| Some(value) != default.to_toml().as_ref())?))
        });
        stated.collect()
    }
}

/// Declares a table of keys. Each field is a key, and its doc comment is the key's help.
///
/// A field may be followed by `as "name"` if the key has another, by `| "spelling"` for a second spelling, and after
/// its type by `= default`. `#[key(..)]` calls the methods of [`Key`] that it names. Fields that are not keys may
/// follow, in `with { .. }`.
macro_rules! keys {
    (
        $(#[$meta:meta])*
        $vis:vis struct $table:ident {$(
            $(#[doc = $help:literal])+
            $(#[key($($option:ident $(= $setting:expr)?),+)])?
            pub $field:ident $(as $name:literal)? $(| $spelling:literal)?: $type:ty $(= $default:expr)?,
        )+}
        $(with {$($(#[doc = $about:literal])+ pub $extra:ident: $extra_type:ty,)+})?
    ) => {
        #[derive(Clone, Debug, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        $vis struct $table {
            $(
                $(#[doc = $help])+
                $(#[serde(rename = $name)])?
                $(#[serde(alias = $spelling)])?
                pub $field: $type,
            )+
            $($($(#[doc = $about])+ #[serde(skip)] pub $extra: $extra_type,)+)?
        }

        const _: () = {
            use std::path::{Path, PathBuf};
            use std::sync::LazyLock;

            use $crate::book::file::keys::{Key, KeyValue, Keys};
            use $crate::book::file::kind::Kind;

            impl Default for $table {
                fn default() -> Self {
                    Self {
                        $($field: keys!(@either $($default,)? Default::default()),)+
                        $($($extra: Default::default(),)+)?
                    }
                }
            }

            impl Keys for $table {
                fn keys() -> &'static [Key] {
                    static KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| {
                        let blank = $table::default();
                        vec![$({
                            let names = [keys!(@either $($name,)? stringify!($field)), $($spelling)?];
                            Key::new(&names, &blank.$field, &[$($help),+])$($(.$option($($setting)?))+)?
                        }),+]
                    });
                    &KEYS
                }

                fn entries(&self) -> impl Iterator<Item = (&'static Key, &dyn KeyValue)> {
                    Self::keys().iter().zip([$(&self.$field as &dyn KeyValue),+])
                }
            }

            impl KeyValue for $table {
                fn kind() -> Kind {
                    Kind::Table(Self::keys)
                }

                fn to_toml(&self) -> Option<toml::Value> {
                    Some(self.to_table().into())
                }

                fn overlay(&mut self, later: Self, stated: &toml::Value) {
                    let mut keys = Self::keys().iter();
                    $(if let Some(stated) = keys.next().and_then(|key| key.stated_in(stated)) {
                        self.$field.overlay(later.$field, stated);
                    })+
                }

                fn forget_own(&mut self) {
                    let (blank, mut keys) = (Self::default(), Self::keys().iter());
                    $(match keys.next() {
                        Some(Key { is_own: true, .. }) => self.$field = blank.$field,
                        _ => self.$field.forget_own(),
                    })+
                }

                fn for_each_path(&mut self, visit: &mut dyn FnMut(&mut PathBuf)) {
                    $(self.$field.for_each_path(visit);)+
                }

                fn inputs(&self) -> Vec<&Path> {
                    self.entries().flat_map(|(_, value)| value.inputs()).collect()
                }
            }
        };
    };
    (@either $given:expr $(, $otherwise:expr)?) => { $given };
}
pub(super) use keys;

/// Makes key values of types that are read through `FromStr`, and written back through `Display`.
macro_rules! text_values {
    ($($type:ty: $kind:expr),+ $(,)?) => {$(
        $crate::book::file::values::deserialize_from_text!($type);

        impl $crate::book::file::keys::KeyValue for $type {
            fn kind() -> $crate::book::file::kind::Kind {
                $kind
            }

            fn to_toml(&self) -> Option<toml::Value> {
                Some(self.to_string().into())
            }
        }
    )+};
}
pub(super) use text_values;

/// Makes key values of named enums. A value's label is its name in words, unless a function after `as` gives it.
macro_rules! choice_values {
    ($($type:ident),+) => {
        $(choice_values!($type as |value| $crate::book::file::kind::in_words(value.name()));)+
    };
    ($type:ident as |$value:ident| $label:expr) => {
        impl $crate::book::file::keys::KeyValue for $type {
            fn kind() -> $crate::book::file::kind::Kind {
                use $crate::book::file::kind::{Choice, Kind};
                let choices = Self::ALL.iter().map(|&$value| Choice::new($value.name(), $label));
                Kind::OneOf { subject: stringify!($type), choices: choices.collect(), spellings: Self::SPELLINGS }
            }

            fn to_toml(&self) -> Option<toml::Value> {
                Some(self.name().into())
            }
        }
    };
}
pub(super) use choice_values;

impl KeyValue for bool {
    fn kind() -> Kind {
        Kind::Switch
    }

    fn to_toml(&self) -> Option<Value> {
        Some((*self).into())
    }
}

impl KeyValue for String {
    fn kind() -> Kind {
        Kind::Text { is_long: false }
    }

    fn to_toml(&self) -> Option<Value> {
        Some(self.as_str().into())
    }
}

impl KeyValue for PathBuf {
    fn kind() -> Kind {
        Kind::Path(Content::Any)
    }

    fn to_toml(&self) -> Option<Value> {
        Some(self.display().to_string().into())
    }

    fn for_each_path(&mut self, visit: &mut dyn FnMut(&mut PathBuf)) {
        visit(self);
    }

    fn inputs(&self) -> Vec<&Path> {
        vec![self]
    }
}

impl<T: KeyValue> KeyValue for Option<T> {
    fn kind() -> Kind {
        T::kind()
    }

    fn suggestions() -> Vec<Choice> {
        T::suggestions()
    }

    fn to_toml(&self) -> Option<Value> {
        self.as_ref()?.to_toml()
    }

    fn for_each_path(&mut self, visit: &mut dyn FnMut(&mut PathBuf)) {
        self.iter_mut().for_each(|value| value.for_each_path(visit));
    }

    fn inputs(&self) -> Vec<&Path> {
        self.iter().flat_map(T::inputs).collect()
    }
}

impl<T: KeyValue> KeyValue for Vec<T> {
    fn kind() -> Kind {
        Kind::List(Box::new(T::kind()))
    }

    fn suggestions() -> Vec<Choice> {
        T::suggestions()
    }

    fn to_toml(&self) -> Option<Value> {
        (!self.is_empty()).then(|| Value::Array(self.iter().filter_map(T::to_toml).collect()))
    }

    fn for_each_path(&mut self, visit: &mut dyn FnMut(&mut PathBuf)) {
        self.iter_mut().for_each(|value| value.for_each_path(visit));
    }

    fn inputs(&self) -> Vec<&Path> {
        self.iter().flat_map(T::inputs).collect()
    }
}

/// The values of the keys that have `role` and differ from their defaults, each with the files that it leads to.
///
/// A path is cut to its last part, so that the result is the same from whichever folder the book is built.
pub(crate) fn settings_of<T>(table: &T, role: Role) -> BTreeMap<&'static str, (Value, Vec<&Path>)>
where
    T: Keys + KeyValue + Clone + Default,
{
    let mut portable = table.clone();
    portable.for_each_path(&mut |path| *path = path.file_name().unwrap_or_default().into());
    let mut stated = portable.to_table();
    let entries = table.entries().filter(|(key, _)| key.role == role);
    entries.filter_map(|(key, value)| Some((key.name, (stated.remove(key.name)?, value.inputs())))).collect()
}
