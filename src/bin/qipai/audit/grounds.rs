//! What a finding has counted, as a sentence in each language.

use qipai::doudizhu::audit::{Grounds, PartOfPlay, Sign};
use qipai::doudizhu::messages::Language::{self, Chinese, English};

pub fn sentences(grounds: &Grounds, language: Language) -> String {
    match language {
        English => in_english(grounds),
        Chinese => in_chinese(grounds),
    }
}

fn in_english(&Grounds { sign, part, count, expected, out_of, .. }: &Grounds) -> String {
    let part = part.map_or("", |part| match part {
        PartOfPlay::LatestGames => "In its latest games, ",
        PartOfPlay::FirstHalf => "In the first half of each game, ",
        PartOfPlay::SecondHalf => "In the second half of each game, ",
        PartOfPlay::AfterFirstTurn => "After its first turn of each game, ",
        PartOfPlay::Leads => "When it leads, ",
        PartOfPlay::AsLandlord => "As the landlord, ",
        PartOfPlay::AsPeasant => "As a peasant, ",
    });
    let lucky = |choices: &str| {
        format!("{count} of its {out_of} {choices}. What it could see explains {expected:.1}.")
    };
    let few = |moves: &str| {
        format!(
            "{count} of its {out_of} moves {moves}. An honest player would make {expected:.1} or more."
        )
    };
    let counted = match sign {
        Sign::ThrownGames => format!(
            "{count} of its {out_of} games against that account look thrown. Its other games suggest {expected:.1}."
        ),
        Sign::LuckyMoves => lucky("moves that were not the robot's suited the hidden cards"),
        Sign::LuckyCalls => lucky("calls that were not the robot's suited the hidden cards"),
        Sign::LuckyAnswers => {
            lucky("moves that were not the robot's suited the answers that the others held")
        }
        Sign::FewMissedRuns => {
            lucky("guesses at who could go out without a pass were right for the hidden cards")
        }
        Sign::FewMisplays => format!(
            "{count} of its {out_of} moves that were not the robot's did little harm with the hands open. Its earlier moves suggest {expected:.1}."
        ),
        Sign::FewDepartures => few("are not the robot's"),
        Sign::FewWithinTaste => few("differ from the robot's as a matter of taste"),
        Sign::FewBeyondTaste => few("are clearly worse than the robot's"),
        Sign::FewSlips => few("are ones that a program would not make"),
        Sign::FewOddities => few("are neither the robot's nor the obvious ones"),
        Sign::FewOutliers => few("are none of the robot's best three"),
        Sign::FewCostlyOversights => few("are natural mistakes that cost something"),
    };
    format!("{part}{counted}")
}

fn in_chinese(&Grounds { sign, part, count, expected, out_of, .. }: &Grounds) -> String {
    let part = part.map_or("", |part| match part {
        PartOfPlay::LatestGames => "最近的对局里，",
        PartOfPlay::FirstHalf => "每局的前半局，",
        PartOfPlay::SecondHalf => "每局的后半局，",
        PartOfPlay::AfterFirstTurn => "每局的第一手之后，",
        PartOfPlay::Leads => "首出时，",
        PartOfPlay::AsLandlord => "当地主时，",
        PartOfPlay::AsPeasant => "当农民时，",
    });
    let lucky = |choices: &str, luck: &str| {
        format!(
            "{out_of} 次{choices}中，有 {count} 次{luck}；凭它能看到的信息，应约有 {expected:.1} 次。"
        )
    };
    let few = |moves: &str| {
        format!("{out_of} 手牌中，有 {count} 手{moves}；诚实的玩家至少应有 {expected:.1} 手。")
    };
    let counted = match sign {
        Sign::ThrownGames => format!(
            "与对方为敌的 {out_of} 局中，有 {count} 局像是故意输的；按它的其他对局推算，应约有 {expected:.1} 局。"
        ),
        Sign::LuckyMoves => lucky("与机器人不同的出牌", "恰好对上了暗牌"),
        Sign::LuckyCalls => lucky("与机器人不同的叫牌或加倍", "恰好对上了暗牌"),
        Sign::LuckyAnswers => lucky("与机器人不同的出牌", "恰好算准了别家接不接得上"),
        Sign::FewMissedRuns => lucky("关系到谁能一口气走完的选择", "恰好对上了暗牌"),
        Sign::FewMisplays => format!(
            "{out_of} 次与机器人不同的出牌中，有 {count} 次摊开牌看并不吃亏；按它的前半局推算，应约有 {expected:.1} 次。"
        ),
        Sign::FewDepartures => few("与机器人不同"),
        Sign::FewWithinTaste => few("只因风格而与机器人不同"),
        Sign::FewBeyondTaste => few("明显不如机器人"),
        Sign::FewSlips => few("是程序不会打的"),
        Sign::FewOddities => few("既与机器人不同，也不是显而易见的打法"),
        Sign::FewOutliers => few("不在机器人的前三个选择之内"),
        Sign::FewCostlyOversights => few("是造成了损失的常见失误"),
    };
    format!("{part}{counted}")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use qipai::named::Named;

    use super::*;

    #[test]
    fn each_sign_and_part_has_its_own_words_and_tells_its_numbers() {
        let parts = || PartOfPlay::ALL.iter().copied().map(Some).chain([None]);
        let mut told = HashSet::new();
        for (&sign, part) in Sign::ALL.iter().flat_map(|sign| parts().map(move |part| (sign, part)))
        {
            let grounds = Grounds {
                sign,
                part,
                chance: 0.1,
                count: 17,
                expected: 4.25,
                out_of: 93,
                moves: Vec::new(),
            };
            for text in [English, Chinese].map(|language| sentences(&grounds, language)) {
                assert!(["17", "4.2", "93"].iter().all(|number| text.contains(number)), "{text}");
                assert!(told.insert(text));
            }
        }
    }
}
