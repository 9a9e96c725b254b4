//! How well a deck is mixed, which every player of a room knows.

/// The steps from the most clumped deal to a fair one. A third and every thousandth are among them.
const STEPS: u16 = 3000;
const THIRD: u16 = STEPS / 3;

/// How well the deck is mixed: a degree from 0, where no rank is parted, to 1.
///
/// ```
/// use qipai::doudizhu::trick::Shuffle;
///
/// assert_eq!(Shuffle::of_degree(1.0 / 3.0), Some(Shuffle::Clumped));
/// assert_eq!(Shuffle::of_degree(0.8).map(Shuffle::degree), Some(0.8));
/// assert_eq!(Shuffle::of_degree(1.5), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shuffle {
    /// Every deal is equally likely. Its degree is 1.
    #[default]
    Fair,
    /// 不洗牌, no shuffle: cards of a rank tend to stay together, so bombs are common. Its degree is a third.
    Clumped,
    /// Any other degree.
    Other(ShuffleSteps),
}

/// A degree that only [`Shuffle::of_degree`] makes, so that each has one form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShuffleSteps(u16);

impl Shuffle {
    /// The nearest shuffle to `degree`, unless that is not from 0 to 1.
    pub fn of_degree(degree: f64) -> Option<Self> {
        (0.0..=1.0).contains(&degree).then(|| match (degree * f64::from(STEPS)).round() as u16 {
            STEPS => Self::Fair,
            THIRD => Self::Clumped,
            steps => Self::Other(ShuffleSteps(steps)),
        })
    }

    /// The chance that a card is parted from the one before it of its rank.
    pub fn degree(self) -> f64 {
        f64::from(self.steps()) / f64::from(STEPS)
    }

    /// Whether a card that drew the random `word` stays with the one before it of its rank.
    pub fn keeps_together(self, word: u64) -> bool {
        let third = u64::from(THIRD);
        // The remainder by 3 alone decides for `Clumped`, whose seeds keep their deals for ever.
        word % 3 * third + word / 3 % third >= self.steps().into()
    }

    fn steps(self) -> u16 {
        match self {
            Self::Fair => STEPS,
            Self::Clumped => THIRD,
            Self::Other(ShuffleSteps(steps)) => steps,
        }
    }
}
