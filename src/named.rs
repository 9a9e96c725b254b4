//! Choices that have a public name, such as a level or a style of bidding.

use strum::VariantArray;

/// A name that none of the choices has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("must be one of {}", .known.join(", "))]
pub struct UnknownName {
    /// The names that there are.
    pub known: Vec<&'static str>,
}

/// What any enum gains by deriving strum's `VariantArray` and `IntoStaticStr`.
///
/// ```
/// use qipai::doudizhu::rules::Kind;
/// use qipai::named::Named;
///
/// assert_eq!(Kind::TrioPair.name(), "trio_pair");
/// assert_eq!(Kind::from_name("bomb"), Ok(Kind::Bomb));
/// assert!(Kind::from_name("boat").is_err());
/// ```
pub trait Named: VariantArray + Copy + Into<&'static str> {
    /// Every choice, in the order declared.
    const ALL: &'static [Self] = Self::VARIANTS;

    /// The public name.
    fn name(self) -> &'static str {
        self.into()
    }

    /// The public names, in the order declared.
    fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().map(|choice| choice.name())
    }

    /// The choice with the public `name`.
    fn from_name(name: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.iter().find(|choice| choice.name() == name);
        found.copied().ok_or_else(|| UnknownName { known: Self::names().collect() })
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Named for T {}
