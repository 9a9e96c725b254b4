//! The choice of language, the game in Chinese, and Chinese answers.

use console::measure_text_width;

use crate::session::{command, transcript};

const ROOM: &str = "--bidding rob --factors 2,4 --showing --rules chain_bombs --no-shuffle";

/// Several deals by the hints. Each question ignores or refuses the answers meant for another.
fn deals_by_the_hints(language: &str) -> String {
    let answers = "帮助\n".to_string() + &"记牌器\n提示\n\n再来一局\n".repeat(60);
    transcript(&format!("--seed 1 {ROOM} --language {language}"), answers)
}

#[test]
fn the_language_follows_the_locale_unless_it_is_given() {
    for (environment, args, is_chinese) in [
        ("", "", false),
        ("LANG=zh_CN.UTF-8", "", true),
        ("LANG=zh_TW", "", true),
        ("LANG=fr_FR.UTF-8", "", false),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=en_GB", "", false),
        ("LC_MESSAGES=en_GB LC_ALL=zh_CN", "", true),
        ("LANG=zh_CN.UTF-8 LC_ALL= LANGUAGE=", "", true),
        ("LANG=en_US.UTF-8 LANGUAGE=fr:zh_CN:en", "", true),
        ("LANG=zh_CN.UTF-8 LANGUAGE=zh_CN LC_ALL=C", "", false),
        ("LANG=zh_CN.UTF-8", "--language en", false),
        ("LC_ALL=C", "--language zh", true),
    ] {
        let settings = environment.split(' ').filter_map(|setting| setting.split_once('='));
        let output = command(args).envs(settings).output().unwrap().stdout;
        let start = if is_chinese { "斗地主" } else { "Dou Dizhu" };
        assert!(output.starts_with(start.as_bytes()), "{environment} {args}");
    }
}

#[test]
fn whole_deals_have_the_players_words_and_no_english() {
    let screen = deals_by_the_hints("zh");
    let expected = "叫地主 抢地主 不叫 加倍 超级加倍 不加倍 明牌 不出 要不起 提示 记牌器 \
                    地主 农民 队友 上家 下家 炸弹 本局 累计 复盘";
    for word in expected.split_whitespace() {
        assert!(screen.contains(word), "{word}: {screen}");
    }
    for word in screen.split(|mark: char| !mark.is_ascii_lowercase()) {
        assert!(word.len() < 2 || ["jqka", "quit", "show"].contains(&word), "{word}");
    }
}

#[test]
fn both_languages_give_the_same_scores() {
    let [english, chinese] = [("en", " total "), ("zh", " 累计 ")].map(|(language, label)| {
        let screen = deals_by_the_hints(language);
        let rows = screen.lines().filter(|line| line.contains(label));
        let figures = rows.flat_map(|row| row.split(' ').flat_map(str::parse).take(2));
        figures.collect::<Vec<i64>>()
    });
    assert!(english.len() >= 12);
    assert_eq!(english, chinese);
}

#[test]
fn columns_line_up() {
    let screen = deals_by_the_hints("zh");
    let is_counter = |line: &&str| {
        ["记牌器 ", "剩余 ", "下家（估计）", "上家（估计）"]
            .iter()
            .any(|label| line.starts_with(label))
    };
    let width_before = |mark| -> Vec<_> {
        let starts = screen.lines().filter_map(|line| Some(line.split_once(mark)?.0));
        starts.filter(|start| start.starts_with("  ")).map(measure_text_width).collect()
    };
    let counter = screen.lines().filter(is_counter).map(measure_text_width).collect();
    for widths in [counter, width_before(" 张"), width_before(" 累计")] {
        assert!(widths.len() > 3 && widths.iter().all(|&width| width == widths[0]), "{widths:?}");
    }
}

#[test]
fn chinese_answers_mean_the_same_as_english_ones_in_either_language_and_encoding() {
    let doubling = "--seed 0 --bidding none --factors 2,4";
    let cases = [
        ("--seed 0", "2", "2分 叫两分 二分 ２"),
        ("--seed 0", "p", "不叫 过"),
        ("--seed 0", "h", "提示"),
        ("--seed 0", "help", "帮助"),
        ("--seed 0", "quit", "退出"),
        ("--seed 0 --bidding rob", "y", "叫 叫地主 抢 抢地主 是"),
        ("--seed 0 --bidding rob", "n", "不叫 不抢 不 否"),
        (doubling, "2", "加倍"),
        (doubling, "4", "超级加倍 4倍"),
        (doubling, "n", "不加倍"),
        ("--seed 0 --bidding none --showing", "show", "明牌"),
        ("--seed 0 --bidding none", "c", "记牌器"),
        ("--seed 0 --bidding none", "BR", "王炸 小王大王"),
        ("--seed 1 --bidding none", "p", "不出 不要 要不起"),
    ];
    for (args, english, spellings) in cases {
        for language in ["en", "zh"] {
            let reply = |answer: &[u8]| {
                let args = format!("{args} --level idle --language {language}");
                let screen = transcript(&args, [answer, b"\n"].concat());
                screen.split_once('>').unwrap().1.split_once('\n').unwrap().1.to_string()
            };
            let expected = reply(english.as_bytes());
            for spelling in spellings.split(' ') {
                assert_eq!(reply(spelling.as_bytes()), expected, "{spelling}");
                let gbk = encoding_rs::GBK.encode(spelling).0;
                assert_eq!(reply(&gbk), expected, "{spelling} in GBK");
            }
        }
    }
}

#[test]
fn wrong_answers_are_explained_in_chinese() {
    let too_long = "3".repeat(5000);
    let answers =
        format!("4\n记牌器\n3分\n3\n超级加倍\n不加倍\n不出\n\n-\nx\n33333\n明牌\n{too_long}\n");
    let screen = transcript("--seed 0 --level idle --doubling --language zh", answers);
    let mut rest = &*screen;
    for reply in [
        "请输入要叫的分数",
        "开始出牌后才能使用记牌器",
        "请输入 y",
        "只能选择2倍或不加倍",
        "不能不出",
        "输入 h 查看提示",
        "请输入要出的牌",
        "“x”不是牌",
        "一副牌只有4张3",
        "现在不能明牌",
        "输入的内容太长",
    ] {
        rest = rest.split_once(reply).unwrap_or_else(|| panic!("{reply}: {screen}")).1;
    }
}

#[test]
fn a_spring_is_on_the_receipt() {
    let answers = "明牌\n".to_string() + &"提示\n\n".repeat(20);
    let screen =
        transcript("--seed 0 --bidding none --level idle --showing --language zh", answers);
    assert!(screen.contains("叫分 ×1，明牌 ×2，") && screen.contains("春天 ×2。"), "{screen}");
}
