// The page's own words. The names of rooms, plays and factors, and the referee's refusals, come translated.

/** @import { Choice, State } from "./messages.js" */

const english = {
  title: "Dou Dizhu",
  room: "Room",
  robots: "Robots",
  yourName: "Your name",
  playNow: "Play now",
  playFriends: "Play with friends",
  connecting: "Connecting…",
  leave: "‹ Leave",
  leaveQuestion: "Leave this deal? A robot will take your seat.",
  stay: "Stay",
  invite: "Invite",
  inviteHelp: "Send this link. Friends take the robots' seats, and others watch.",
  copy: "Copy link",
  copied: "Link copied",
  sit: "Take a seat",
  watching: "You are watching",
  nextDealYours: "You play from the next deal",
  ready: "Ready",
  nextDeal: "Next deal",
  waiting: "Waiting for the others…",
  playHere: "Play here",
  robot: "Robot #",
  player: "Player #",
  dealNumber: "Deal #",
  landlord: "Landlord",
  offline: "Offline",
  auto: "Auto",
  autoOff: "Stop auto play",
  wild: "Wild",
  outAt: "Peasant wins at # left",
  multiplier: "Stake",
  noBid: "No bid",
  points: "Bid #",
  call: "Call",
  noCall: "No call",
  rob: "Rob",
  noRob: "No rob",
  double: "Double",
  noDouble: "No double",
  superDouble: "Super ×#",
  show: "Show hand",
  pass: "Pass",
  cannotBeat: "Can't beat it",
  hint: "Hint",
  play: "Play",
  chooseReading: "Play these cards as",
  redeal: "Everybody passed: dealing again",
  won: "You won!",
  lost: "You lost",
  landlordWon: "The landlord won",
  peasantsWon: "The peasants won",
  thisDeal: "This deal",
  total: "Total",
  review: "Review",
  close: "Close",
  chance: "Chance of winning, as seen by",
  gaveAway: "gave away #",
  better: "Better by #",
  goodMove: "Good move",
  nextCostly: "Next costly move",
  previous: "Previous move",
  next: "Next move",
  jokers: ["Black joker", "Red joker"],
  /** @type {Record<string, string>} */
  refusals: {
    no_table: "That table has closed",
    bad_save: "That table cannot be restored",
    table_full: "Every seat is taken",
    too_many_tables: "The server is full. Try again later",
    too_many_watchers: "That table has too many watchers",
    too_fast: "Too fast: connecting again",
    bad_name: "A name has at most 16 characters, on one line",
    replaced: "Your seat is open in another window",
    late: "Too late: the table has moved on",
    server_error: "The server had an error",
  },
};

/** @type {typeof english} */
const chinese = {
  title: "斗地主",
  room: "玩法",
  robots: "机器人水平",
  yourName: "你的昵称",
  playNow: "快速开始",
  playFriends: "好友同玩",
  connecting: "正在连接…",
  leave: "‹ 离开",
  leaveQuestion: "确定离开本局吗？机器人会接替你的座位。",
  stay: "留下",
  invite: "邀请",
  inviteHelp: "把链接发给好友：可以替下机器人，也可以观战。",
  copy: "复制链接",
  copied: "链接已复制",
  sit: "坐下",
  watching: "观战中",
  nextDealYours: "下一局开始轮到你上场",
  ready: "准备",
  nextDeal: "再来一局",
  waiting: "等待其他玩家…",
  playHere: "在这里继续",
  robot: "机器人#",
  player: "玩家#",
  dealNumber: "第#局",
  landlord: "地主",
  offline: "离线",
  auto: "托管",
  autoOff: "取消托管",
  wild: "癞子",
  outAt: "让#张",
  multiplier: "倍数",
  noBid: "不叫",
  points: "#分",
  call: "叫地主",
  noCall: "不叫",
  rob: "抢地主",
  noRob: "不抢",
  double: "加倍",
  noDouble: "不加倍",
  superDouble: "超级加倍",
  show: "明牌",
  pass: "不出",
  cannotBeat: "要不起",
  hint: "提示",
  play: "出牌",
  chooseReading: "请选择牌型",
  redeal: "无人叫地主，重新发牌",
  won: "胜利",
  lost: "失败",
  landlordWon: "地主胜利",
  peasantsWon: "农民胜利",
  thisDeal: "本局",
  total: "总分",
  review: "复盘",
  close: "关闭",
  chance: "胜率，视角：",
  gaveAway: "损失胜率 #",
  better: "这样出高 #",
  goodMove: "出得不错",
  nextCostly: "下一处失误",
  previous: "上一步",
  next: "下一步",
  jokers: ["小王", "大王"],
  refusals: {
    no_table: "牌桌已经解散",
    bad_save: "牌桌无法恢复",
    table_full: "座位已满",
    too_many_tables: "服务器已满，请稍后再试",
    too_many_watchers: "观战人数已满",
    too_fast: "操作太快，正在重新连接",
    bad_name: "昵称最多16个字，不能换行",
    replaced: "你的座位已在另一个窗口打开",
    late: "牌局已有变化，这次操作未生效",
    server_error: "服务器出错了",
  },
};

const preferred = navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag));
export const language = preferred?.toLowerCase().startsWith("zh") ? "zh" : "en";
export const words = language === "zh" ? chinese : english;

/**
 * Puts a value in place of a phrase's "#".
 * @param {string} phrase
 * @param {unknown} value
 */
export function withValue(phrase, value) {
  return phrase.replace("#", String(value));
}

/**
 * @param {State} state
 * @param {number} player
 */
export function nameOf(state, player) {
  const { name } = state.seats[player - 1];
  return name || withValue(name === undefined ? words.robot : words.player, player);
}

/**
 * Whether it is a pass, in any phase.
 * @param {Choice} choice
 */
export function declines({ kind, action }) {
  return !action || (kind === "double" && action === 1) || (Array.isArray(action) && action.length === 0);
}

/**
 * The words on a choice's button, and beside whoever made it.
 * @param {Choice} choice
 */
export function labelOf(choice) {
  const { kind, action } = choice;
  const [no, yes] = {
    points: [words.noBid, words.points],
    call: [words.noCall, words.call],
    rob: [words.noRob, words.rob],
    double: [words.noDouble, Number(action) > 2 ? words.superDouble : words.double],
    show: [words.show, words.show],
    play: [words.pass, words.play],
  }[kind];
  return declines(choice) ? no : withValue(yes, action);
}
