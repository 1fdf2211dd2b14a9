/* tslint:disable */
/* eslint-disable */
/**
 * A change of rank.
 */
export interface RankChange {
    /**
     * The member's id.
     */
    member: string;
    /**
     * The day.
     */
    date: Day;
    /**
     * The rank before.
     */
    from: Rank;
    /**
     * The rank after.
     */
    to: Rank;
    /**
     * Whether `to` is the stronger.
     */
    up: boolean;
    /**
     * The rule or the decision.
     */
    reason: ChangeReason;
    /**
     * The position in `events` of the event at which it happened.
     */
    event?: number;
    /**
     * The position in `adjustments` of a manual change.
     */
    adjustment?: number;
    /**
     * Why a rule applied. A manual change has none.
     */
    evidence?: Evidence;
}

/**
 * A club's records. Dates are `YYYY-MM-DD`, and ranks are as people write them.
 */
export interface Ledger {
    /**
     * The version of this format: 1.
     */
    format: number;
    /**
     * Everyone who is or was a member.
     */
    members: Member[];
    /**
     * In any order. Those on one date are taken as listed.
     */
    events: LedgerEvent[];
    /**
     * The club's name.
     */
    name?: string;
    /**
     * The club's reading of the rules.
     */
    settings?: Settings;
    /**
     * Changes of rank that the secretaries made.
     */
    adjustments?: Adjustment[];
}

/**
 * A column that could be the rating.
 */
export interface Candidate {
    /**
     * Counted from 0, with a whole name as one column.
     */
    column: number;
    /**
     * Its heading, if the table has a header.
     */
    heading?: string;
    /**
     * Its first few values.
     */
    examples: string[];
}

/**
 * A cup, a camp or an open.
 */
export interface LedgerEvent {
    /**
     * The day.
     */
    date: string;
    /**
     * As typed.
     */
    name: string;
    /**
     * Each member plays in one at most.
     */
    classes: LedgerClass[];
}

/**
 * A figure from a sample.
 */
export interface Estimate {
    /**
     * The figure.
     */
    value: number;
    /**
     * Its standard error. The true figure is within twice this, about 19 times in 20. It is 0
     * if the sample never varied, as with something too rare to have happened in it.
     */
    error: number;
}

/**
 * A game between two others that changes the player's chance of the goal.
 */
export interface KeyGame {
    /**
     * Who moves first.
     */
    sente: Seed;
    /**
     * Who moves second.
     */
    gote: Seed;
    /**
     * The player's chance of the goal if sente wins.
     */
    ifSenteWins: number;
    /**
     * The player's chance of the goal if gote wins.
     */
    ifGoteWins: number;
    /**
     * Whose win is better for the player.
     */
    cheerFor: Seed;
}

/**
 * A language that the sample is written in.
 */
export type Language = "ja" | "en";

/**
 * A ledger with posted results added.
 */
export interface Imported {
    /**
     * New members and events come after the old ones.
     */
    ledger: Ledger;
    /**
     * The events that were left out, since the ledger has one with the same date and name.
     */
    repeated: PostedEvent[];
}

/**
 * A line that was passed over.
 */
export interface Skipped {
    /**
     * Counted from 1.
     */
    line: number;
    /**
     * Its start.
     */
    text: string;
    /**
     * What it was taken for.
     */
    reason: SkipReason;
}

/**
 * A manual change of rank. It takes effect after the events of its date.
 */
export interface Adjustment {
    /**
     * A member's id.
     */
    member: string;
    /**
     * The day.
     */
    date: string;
    /**
     * The new rank.
     */
    rank: string;
    /**
     * Its kind.
     */
    reason: AdjustmentReason;
    /**
     * Why, in the secretary's words.
     */
    note?: string;
}

/**
 * A member (会員).
 */
export interface Member {
    /**
     * Any text that no other member has.
     */
    id: string;
    /**
     * As typed.
     */
    name: string;
    /**
     * The rank on joining the ledger.
     */
    rank: string;
    /**
     * The first day of membership.
     */
    joined?: string;
    /**
     * The last day of membership.
     */
    left?: string;
    /**
     * What the member had before the ledger began.
     */
    opening?: Opening;
}

/**
 * A member's result at an event, and their counts after it but before any change of rank.
 */
export interface Award extends Outing {
    /**
     * The member's id.
     */
    member: string;
    /**
     * The class's position in the event.
     */
    class: number;
    /**
     * The rank that they played at.
     */
    rank: Rank;
    /**
     * Their valid points, these included.
     */
    points: number;
    /**
     * The points that promote from `rank`.
     */
    pointsNeeded: number;
    /**
     * Losing events in a row (降段点).
     */
    losingStreak: number;
}

/**
 * A part of the event.
 */
export type Stage = "qualifying" | "league" | "playoff";

/**
 * A place on the banzuke (番付), from 1 to 32. Seed 1 has the highest rating.
 */
export type Seed = number;

/**
 * A player in the field.
 */
export interface Seeded {
    /**
     * The seed.
     */
    seed: Seed;
    /**
     * The name, as entered.
     */
    name: string;
    /**
     * The entry rating.
     */
    rating: number;
    /**
     * The position in the tournament's `players`.
     */
    entry: number;
    /**
     * Whether this is a new professional.
     */
    rookie: boolean;
    /**
     * Whether they play by the rookie's place, and not by rating.
     */
    rookieSlot: boolean;
    /**
     * Wins so far, any playoff included.
     */
    wins: number;
    /**
     * Losses so far, any playoff included.
     */
    losses: number;
    /**
     * How their event ended. The champion has no exit.
     */
    exit?: Exit;
}

/**
 * A point on the board.
 */
export interface Point {
    /**
     * 0 to 18, from the left.
     */
    x: number;
    /**
     * 0 to 18, from the top.
     */
    y: number;
    /**
     * The usual name, such as `Q16`.
     */
    name: string;
}

/**
 * A rank that exists, from 30級 to 20段. A stronger rank compares as greater.
 *
 * It parses as people write it, and prints as `2k`, `1d` or `3.5d`.
 *
 * ```
 * use teai::Rank;
 *
 * let rank: Rank = "三段".parse()?;
 * assert_eq!(rank.above().unwrap().to_string(), "3.5d");
 * assert!("2.5段".parse::<Rank>().is_err());
 * # Ok::<(), teai::notation::RankProblem>(())
 * ```
 */
export type Rank = string;

/**
 * A real date in the years 1 to 9999. It prints as `YYYY-MM-DD`.
 */
export type Day = string;

/**
 * A result that names both players, and so has a meaning without the card.
 */
export interface Outcome {
    /**
     * The game's round.
     */
    round: Round;
    /**
     * Who won.
     */
    winner: Seed;
    /**
     * Who lost.
     */
    loser: Seed;
    /**
     * Whether a person chose this result.
     */
    picked?: boolean;
}

/**
 * A round (回戦), from 1 to 10. Rounds 6 to 8 are the league, and 9 and 10 the playoff.
 */
export type Round = number;

/**
 * A row that looks like data, and cannot be read.
 */
export interface UnreadableRow {
    /**
     * The cause.
     */
    code: RowFault;
    /**
     * Counted from 1.
     */
    line: number;
    /**
     * The start of the row.
     */
    found: string;
}

/**
 * A side in Go.
 */
export type Colour = "black" | "white";

/**
 * All that was understood of a list of members, for a preview.
 */
export interface MembersPreview {
    /**
     * The members, in the table's order.
     */
    members: ListedMember[];
    /**
     * The line of each of `members`.
     */
    lines: number[];
    /**
     * The titles, headers and notes.
     */
    skipped: Skipped[];
    /**
     * The rows that look like a member, and cannot be read.
     */
    unreadable: UnreadableRow[];
    /**
     * For each name that stands more than once, its positions in `members`.
     */
    duplicates: number[][];
}

/**
 * All that was understood of a roster, for a preview.
 */
export interface RosterPreview {
    /**
     * The players, in the table's order.
     */
    players: Player[];
    /**
     * The line of each of `players`.
     */
    lines: number[];
    /**
     * The titles, headers and notes.
     */
    skipped: Skipped[];
    /**
     * The rows that look like a player, and cannot be read.
     */
    unreadable: UnreadableRow[];
    /**
     * For each name that stands more than once, its positions in `players`.
     */
    duplicates: number[][];
}

/**
 * All that was understood of posted results, for a preview.
 */
export interface ResultsPreview {
    /**
     * The players' lines, in the text's order.
     */
    results: PostedResult[];
    /**
     * The line of each of `results`.
     */
    lines: number[];
    /**
     * `results`, by event and class.
     */
    events: PostedEvent[];
    /**
     * The titles, headers and notes.
     */
    skipped: Skipped[];
    /**
     * The rows that look like a result, and cannot be read.
     */
    unreadable: UnreadableRow[];
    /**
     * For each name that stands more than once in one event, its positions in `results`.
     */
    duplicates: number[][];
}

/**
 * An entrant who does not play.
 */
export interface LeftOut {
    /**
     * The position in the tournament's `players`.
     */
    entry: number;
    /**
     * The name, as entered.
     */
    name: string;
    /**
     * The entry rating.
     */
    rating: number;
    /**
     * Why there was no place.
     */
    reason: LeftOutReason;
}

/**
 * An entrant.
 */
export interface Player {
    /**
     * Any text of up to 200 characters.
     */
    name: string;
    /**
     * An Elo-style rating, from −10,000 to 10,000.
     */
    rating: number;
    /**
     * Whether this is a new professional (新四段), for whom one place is kept.
     */
    rookie?: boolean;
}

/**
 * Counts carried over from earlier records.
 */
export interface Opening {
    /**
     * Points that are still valid.
     */
    points?: OpeningPoints[];
    /**
     * Losing events in a row (降段点).
     */
    losingStreak?: number;
    /**
     * Games lost in a row.
     */
    lossRun?: number;
    /**
     * Losses less wins, since the last winning event.
     */
    deficit?: number;
}

/**
 * Each seed's chances.
 */
export interface SeedChances {
    /**
     * Of the title.
     */
    titles: Estimate[];
    /**
     * Of the league.
     */
    leagues: Estimate[];
}

/**
 * Everyone's chances.
 */
export interface Odds {
    /**
     * How they were worked out.
     */
    method: Method;
    /**
     * The size of the sample, if they were sampled.
     */
    runs?: Runs;
    /**
     * The 32 players, by seed.
     */
    players: PlayerOdds[];
}

/**
 * Everyone's standing.
 */
export interface Prospects {
    /**
     * What is being played for now.
     */
    goal: Goal;
    /**
     * The 32 players, by seed.
     */
    players: PlayerProspects[];
}

/**
 * Games in which one player has nothing at stake (消化試合).
 */
export interface DeadGames {
    /**
     * How many an event has.
     */
    games: Estimate;
    /**
     * The share of events that have any.
     */
    events: Estimate;
}

/**
 * Games that were played. Byes and forfeits are not games.
 */
export interface Tally {
    /**
     * Games won.
     */
    wins: number;
    /**
     * Games lost.
     */
    losses: number;
}

/**
 * How a game is played at one gap (段差).
 */
export interface Terms {
    /**
     * The difference between the ranks, in steps of 0.5.
     */
    gap: number;
    /**
     * 0, or 2 and more. The rules set no cap.
     */
    stones: number;
    /**
     * The effective komi (実質上のコミ), added to White's score. Below 0 it is a reverse komi.
     */
    komi: number;
    /**
     * The whole komi that the club counts with: 6, 0 or −6.
     */
    clubKomi: number;
    /**
     * What goes on the board, which differs from the above only past nine stones.
     */
    board: Board;
}

/**
 * How an edit alters the changes of rank.
 */
export interface Differences {
    /**
     * Those that happen only after the edit.
     */
    added: RankChange[];
    /**
     * Those that happened only before it.
     */
    removed: RankChange[];
}

/**
 * How many tournaments to sample, from 1 to 10⁹. The default is a million.
 */
export type Runs = number;

/**
 * How one format plays out.
 */
export interface Format {
    /**
     * Each seed's chance of the title.
     */
    titles: Estimate[];
    /**
     * How often seed 1 takes the title.
     */
    strongestWins: Estimate;
    /**
     * Games in an event, any playoff included.
     */
    games: Estimate;
    /**
     * Days of play.
     */
    days: number;
    /**
     * Games in an event whose colours are left to luck.
     */
    furigoma: Estimate;
    /**
     * The favourite's chance in the average game.
     */
    favourite: Estimate;
    /**
     * The same, in round 1.
     */
    firstRoundFavourite: Estimate;
    /**
     * The share of games in which the favourite's chance is below 60%.
     */
    closeGames: Estimate;
}

/**
 * How ratings become chances. It plays no part in the rules.
 */
export interface Model {
    /**
     * Sente's score between equals, strictly between 0 and 1. The default is 0.525.
     */
    senteWinRate?: number;
}

/**
 * How round 2's unbeaten group is paired.
 */
export type RoundTwo = "halves" | "asPrinted";

/**
 * Input past one of the limits.
 */
export type LimitProblem = { code: "tooMany" } | { code: "tooLong" } | { code: "tooLarge" } | { code: "ratingOutOfRange"; found: string };

/**
 * One game.
 */
export interface Game {
    /**
     * Who moves first (先手).
     */
    sente: Seed;
    /**
     * Who moves second (後手).
     */
    gote: Seed;
    /**
     * Who won, once it is played.
     */
    winner?: Seed;
    /**
     * Whether these two met in an earlier round.
     */
    rematch: boolean;
    /**
     * Whether a person chose the result.
     */
    picked: boolean;
    /**
     * Whether the winner's chance was below 40%.
     */
    upset: boolean;
    /**
     * The model's chance that sente wins, from 0 to 1.
     */
    senteChance: number;
    /**
     * Why these two meet.
     */
    pairing: PairingReason;
    /**
     * Why sente is sente.
     */
    colours: ColourReason;
}

/**
 * One line of a list of members.
 */
export interface ListedMember {
    /**
     * As typed, but trimmed.
     */
    name: string;
    /**
     * "2k", "1d", "3.5d".
     */
    rank: Rank;
    /**
     * Prize points, if a column is headed so.
     */
    points?: number;
    /**
     * Losing events in a row, if a column is headed so.
     */
    losingStreak?: number;
}

/**
 * One member on one day.
 */
export interface MemberStanding {
    /**
     * The member's id.
     */
    id: string;
    /**
     * The member's name.
     */
    name: string;
    /**
     * Whether they have joined, and have not left.
     */
    active: boolean;
    /**
     * "2k", "1d", "3.5d".
     */
    rank: Rank;
    /**
     * The points that counted at the last event.
     */
    points: number;
    /**
     * The points that promote from this rank.
     */
    pointsNeeded: number;
    /**
     * What `points` is made of, with the first to expire first.
     */
    validPoints: ValidPoints[];
    /**
     * The lowest of the first three places that would promote at the next event.
     */
    promotionPlace?: number;
    /**
     * Losing events in a row (降段点).
     */
    losingStreak: number;
    /**
     * The streak that demotes from this rank.
     */
    streakLimit?: number;
    /**
     * Games lost in a row.
     */
    lossRun: number;
    /**
     * The rules that could demote at the next event of four games, or would if the year ended now.
     */
    demotionRisks: ChangeReason[];
    /**
     * Losses less wins, since the last winning event.
     */
    deficit: number;
    /**
     * The games of the past year at this rank.
     */
    pastYear: Tally;
    /**
     * Whether they may ask for a voluntary demotion (任意降段).
     */
    mayRequestDemotion: boolean;
}

/**
 * One member's result at one event.
 */
export interface Outing {
    /**
     * The event's position in `events`.
     */
    event: number;
    /**
     * The day.
     */
    date: Day;
    /**
     * Games won.
     */
    wins: number;
    /**
     * Games lost.
     */
    losses: number;
    /**
     * The place in the class.
     */
    place?: number;
    /**
     * The prize points for that place.
     */
    earned: number;
}

/**
 * One member's story, oldest first.
 */
export interface MemberHistory {
    /**
     * The rank on joining the ledger.
     */
    firstRank: Rank;
    /**
     * One for each event that they entered.
     */
    awards: Award[];
    /**
     * Their changes of rank.
     */
    changes: RankChange[];
}

/**
 * One player's chances, from 0 to 1.
 */
export interface Chance {
    /**
     * The chance of taking the title.
     */
    title: number;
    /**
     * The chance of reaching the final league.
     */
    league: number;
}

/**
 * One player's chances, from 0 to 1.
 */
export interface PlayerOdds {
    /**
     * The player.
     */
    seed: Seed;
    /**
     * The chance of taking the title.
     */
    title: number;
    /**
     * The chance of reaching the final league.
     */
    league: number;
}

/**
 * One player's day. It has either `member` or `guest`, and either `games` or `tally`.
 */
export interface Entry {
    /**
     * A member's id.
     */
    member?: string;
    /**
     * A guest's name.
     */
    guest?: string;
    /**
     * The rank that was posted. Where a member's differs from the replay, the posted one wins.
     */
    rank?: string;
    /**
     * In order: `W` a win, `L` a loss, `B` a bye or a win by forfeit, `F` a loss by forfeit.
     */
    games?: string;
    /**
     * The games, where their order is not known.
     */
    tally?: Tally;
    /**
     * From 1. Several players may share one.
     */
    place?: number;
}

/**
 * One player's line.
 */
export interface PostedResult {
    /**
     * As typed, but trimmed.
     */
    name: string;
    /**
     * The rank that was posted.
     */
    rank?: Rank;
    /**
     * Games won.
     */
    wins: number;
    /**
     * Games lost.
     */
    losses: number;
    /**
     * "WWLW", if the order is known. `B` is a bye and `F` a forfeit.
     */
    games?: string;
    /**
     * The place in the class.
     */
    place?: number;
}

/**
 * One player's standing with each goal.
 */
export interface PlayerProspects {
    /**
     * The player.
     */
    seed: Seed;
    /**
     * For a place in the final league.
     */
    league: Standing;
    /**
     * For the title.
     */
    title: Standing;
}

/**
 * One round.
 */
export interface RoundView {
    /**
     * Its number.
     */
    round: Round;
    /**
     * The part of the event that it belongs to.
     */
    stage: Stage;
    /**
     * Whether every game has a result.
     */
    finished: boolean;
    /**
     * Those still in the event as the round opens, best record first.
     */
    groups: Group[];
    /**
     * The day's card (取組).
     */
    games: Game[];
}

/**
 * One side's counted score (目), before komi. Prisoners can take it below zero.
 */
export type Score = number;

/**
 * One tier of round 1. Its games are always the same, so these figures have no sampling error.
 */
export interface Tier {
    /**
     * Its first seed and its last.
     */
    seeds: [Seed, Seed];
    /**
     * The difference in rating in its average game.
     */
    ratingGap: number;
    /**
     * The favourite's chance in its average game.
     */
    favourite: number;
}

/**
 * Options for [`fairness`].
 */
export interface FairnessOptions {
    /**
     * How many events to play in each format. It is raised to a multiple of 64, and to 4,096 at least.
     */
    runs?: Runs;
    /**
     * Any integer from 0 to 2³² − 1; the default is 0. It gives the same figures on every platform.
     */
    randomSeed?: number;
}

/**
 * Options for [`handicap_sgf`].
 */
export interface SgfOptions {
    /**
     * The first player's name and the second's.
     */
    names?: [string, string] | undefined;
}

/**
 * Options for [`odds`](super::odds) and [`needs`](super::needs).
 */
export interface OddsOptions {
    /**
     * How to work the chances out.
     */
    method?: OddsMethod;
    /**
     * How many tournaments to sample.
     */
    runs?: Runs;
    /**
     * Any integer from 0 to 2³² − 1; the default is 0. It gives the same odds on every platform.
     */
    randomSeed?: number;
}

/**
 * Options for [`simulate`] and [`reroll`].
 */
export interface RunOptions {
    /**
     * Any integer from 0 to 2³² − 1. It gives the same games on every platform.
     */
    randomSeed: number;
    /**
     * The last round to play. The default is to play to the end.
     */
    throughRound?: Round | undefined;
}

/**
 * Options for cutting classes.
 */
export interface CutOptions {
    /**
     * How many classes. By default two, or three for 30 entrants and more.
     */
    count?: number | undefined;
}

/**
 * Options for reading a roster.
 */
export interface RosterOptions {
    /**
     * The rating's column, counted from 0, with a whole name as one column.
     */
    ratingColumn?: number | undefined;
}

/**
 * Players with the same record. Round 1 has a group for each tier.
 */
export interface Group {
    /**
     * Each player's wins.
     */
    wins: number;
    /**
     * Each player's losses.
     */
    losses: number;
    /**
     * 1, 2 or 3, in round 1.
     */
    tier?: number;
    /**
     * The players, by seed.
     */
    seeds: Seed[];
}

/**
 * Points carried over from one earlier event.
 */
export interface OpeningPoints {
    /**
     * How many.
     */
    points: number;
    /**
     * At how many more events they count: 11 at most, which is the default.
     */
    eventsLeft?: number;
}

/**
 * Points from one event that are still valid.
 */
export interface ValidPoints {
    /**
     * How many.
     */
    points: number;
    /**
     * At how many more events they count. At 0, they are gone at the next.
     */
    eventsLeft: number;
    /**
     * The position in `events` of the event that earned them. Opening points have none.
     */
    event?: number;
}

/**
 * Seed 32 and the league.
 */
export interface LowestSeed {
    /**
     * Their proved standing before round 1.
     */
    atStart: Standing;
    /**
     * Their proved standing after losing in round 1.
     */
    afterFirstLoss: Standing;
    /**
     * How often they get there.
     */
    league: Estimate;
}

/**
 * The choices that the rules leave open.
 */
export interface Settings {
    /**
     * Which events use up the 12 for which points are valid.
     */
    pointsWindow?: PointsWindow;
}

/**
 * The club on one day.
 */
export interface Standings {
    /**
     * In the ledger's order.
     */
    members: MemberStanding[];
    /**
     * The positions in `members`, by rank and then by points, highest first.
     */
    ranking: number[];
    /**
     * Every change of rank, oldest first.
     */
    changes: RankChange[];
}

/**
 * The day for which a ledger is replayed.
 */
export interface StandingsOptions {
    /**
     * `YYYY-MM-DD`. By default, the day of the last event or manual change. Later ones are left out.
     */
    asOf?: string | undefined;
}

/**
 * The end of a player's event, short of the title.
 */
export interface Exit {
    /**
     * The last round that they played.
     */
    round: Round;
    /**
     * Why it was the last.
     */
    reason: ExitReason;
}

/**
 * The figures behind the article's claims. For "nothing is left to luck", see [`Format::furigoma`].
 */
export interface Claims {
    /**
     * How evenly round 1's games are matched, in each tier.
     */
    tiers: Tier[];
    /**
     * Games of rounds 1 to 5 in which a player can no longer reach the league as the round opens.
     */
    deadGames: DeadGames;
    /**
     * The same, for each of rounds 1 to 5.
     */
    deadGamesByRound: DeadGames[];
    /**
     * Seed 32's way to the league.
     */
    lowestSeed: LowestSeed;
    /**
     * The share of playoff games that leave the two with sente equally often against each other,
     * from round 6 on. It is absent if no event had a playoff.
     */
    playoffsEvenSinceLeague?: Estimate;
    /**
     * The same, counting their games in rounds 1 to 5 too.
     */
    playoffsEvenOverall?: Estimate;
}

/**
 * The handicap (手合) between two players.
 */
export interface Handicap extends Terms {
    /**
     * The first player's rank.
     */
    first: Rank;
    /**
     * The second player's rank.
     */
    second: Rank;
    /**
     * Who takes Black.
     */
    black: TakesBlack;
}

/**
 * The kinds of manual change.
 */
export type AdjustmentReason = "voluntary" | "manual";

/**
 * The lab's findings for one field.
 */
export interface Fairness {
    /**
     * How many events were played in each format.
     */
    runs: number;
    /**
     * The championship beside two knockouts.
     */
    formats: Formats;
    /**
     * What the article claims.
     */
    claims: Claims;
    /**
     * What the article makes no claim about.
     */
    measurements: Measurements;
    /**
     * The championship with all 32 equally strong, which shows what a seed alone is worth.
     */
    equalField: SeedChances;
}

/**
 * The members that a name could mean. With neither field filled, it is nobody in the ledger.
 */
export interface NameMatch {
    /**
     * The id of the one member with this name, whatever its spacing and width.
     */
    member?: string;
    /**
     * Otherwise the ids of namesakes, or of members with a name that is close. Someone must choose.
     */
    candidates: string[];
}

/**
 * The method asked for.
 */
export type OddsMethod = "auto" | "sampled" | "exact";

/**
 * The method used.
 */
export type Method = "sampled" | "exact";

/**
 * The result of a counted game.
 */
export interface Verdict {
    /**
     * Who won.
     */
    winner: Colour;
    /**
     * By how much, with the effective komi.
     */
    margin: number;
    /**
     * Whether the scores were level after the club's whole komi, which is a win for White.
     */
    jigo: boolean;
}

/**
 * The result of a game on the card. The opponent follows from the rules.
 */
export interface GameResult {
    /**
     * The game's round.
     */
    round: Round;
    /**
     * Who won.
     */
    winner: Seed;
    /**
     * Whether a person chose this result. A new roll keeps those.
     */
    picked?: boolean;
}

/**
 * The results under one class heading.
 */
export interface PostedClass {
    /**
     * Its heading, or else empty.
     */
    name: string;
    /**
     * The number of players, if the text gives it.
     */
    size?: number;
    /**
     * Positions in the preview's `results`.
     */
    results: number[];
}

/**
 * The results under one date and title.
 */
export interface PostedEvent {
    /**
     * Its date, if the text has one.
     */
    date?: Day;
    /**
     * Its title, or else empty.
     */
    name: string;
    /**
     * In the text's order.
     */
    classes: PostedClass[];
}

/**
 * The start of a game.
 */
export interface Board {
    /**
     * Nine stones at most.
     */
    stones: number;
    /**
     * The effective komi, with 12 more points of reverse komi for each stone past nine.
     */
    komi: number;
    /**
     * The same without the half point.
     */
    clubKomi: number;
    /**
     * Where the stones go.
     */
    points: Point[];
    /**
     * White if there are stones, and otherwise Black.
     */
    movesFirst: Colour;
}

/**
 * The state of a championship.
 */
export interface View {
    /**
     * The 32 players, by seed.
     */
    field: Seeded[];
    /**
     * The other entrants, by rating.
     */
    leftOut: LeftOut[];
    /**
     * The rules in force, defaults included.
     */
    rules: Required<Rules>;
    /**
     * The model in force, defaults included.
     */
    model: Required<Model>;
    /**
     * The finished rounds and the open one.
     */
    rounds: RoundView[];
    /**
     * L1 to L4, once round 5 is finished.
     */
    finalists?: [Seed, Seed, Seed, Seed];
    /**
     * The winner, once the event is over.
     */
    champion?: Seed;
}

/**
 * The two counted scores, before komi.
 */
export interface Count {
    /**
     * Black's score.
     */
    black: Score;
    /**
     * White's score.
     */
    white: Score;
}

/**
 * The two points on which the article can be read in two ways.
 */
export interface Rules {
    /**
     * How round 2's unbeaten group is paired.
     */
    roundTwo?: RoundTwo;
    /**
     * Which rating decides the colours when both players had the same one.
     */
    colourRating?: ColourRating;
}

/**
 * The whole state of an event. Everything else is derived from it.
 */
export interface Tournament {
    /**
     * The entrants: 32 or more, in any order.
     */
    players: Player[];
    /**
     * The choices that the rules leave open.
     */
    rules?: Rules;
    /**
     * How ratings become chances.
     */
    model?: Model;
    /**
     * The games played so far, in any order.
     */
    results?: GameResult[];
    /**
     * Results that wait for their round to open again, after an earlier one was changed.
     * They count for nothing until then, and those of a round that has opened are dropped.
     */
    held?: Outcome[];
}

/**
 * This project's own measurements of the championship.
 */
export interface Measurements {
    /**
     * The share of events with a rematch in rounds 1 to 5.
     */
    rematchByRoundFive: Estimate;
    /**
     * Rematches in an event, the league included and playoffs not.
     */
    rematches: Estimate;
    /**
     * The share of games in rounds 2 to 8 in which a player has the same colour again.
     */
    colourRepeats: Estimate;
    /**
     * The share of each seed's games that they play as sente.
     */
    senteShares: Estimate[];
    /**
     * The share of events with a playoff between two.
     */
    twoWayPlayoff: Estimate;
    /**
     * The share of events with a playoff among three.
     */
    threeWayPlayoff: Estimate;
    /**
     * The share of events in which a player who was 4–0 misses the league.
     */
    fourNilMissesLeague: Estimate;
    /**
     * The share of events whose title is certain before the last day.
     */
    settledEarly: Estimate;
}

/**
 * Those who compete for the same places.
 */
export interface LedgerClass {
    /**
     * As typed.
     */
    name: string;
    /**
     * The results.
     */
    entries: Entry[];
    /**
     * How many played, guests included. By default, the number of entries.
     */
    size?: number;
}

/**
 * Three ways to find a champion among the same 32.
 */
export interface Formats {
    /**
     * The sumo-style championship.
     */
    championship: Format;
    /**
     * A knockout that opens 1–32, 2–31 and so on, with colours by furigoma.
     */
    seededKnockout: Format;
    /**
     * A knockout with a random draw, and colours by furigoma.
     */
    randomKnockout: Format;
}

/**
 * What a player's wins say of their place. Out of the prizes, both fields are empty.
 */
export interface Suggestion {
    /**
     * The place, if nobody else has as many wins.
     */
    place?: number;
    /**
     * Otherwise the prize places that the tie covers, which the secretary must decide.
     */
    tied: number[];
}

/**
 * What a rule counted: points, losing events, losses in a row, or the games of a year.
 */
export interface Evidence {
    /**
     * The count.
     */
    reached: number;
    /**
     * The count at which the rule applies.
     */
    threshold: number;
    /**
     * The part of `reached` that was carried over from before the ledger.
     */
    opening: number;
    /**
     * The games of `events`, added up.
     */
    tally: Tally;
    /**
     * The events that counted, oldest first.
     */
    events: Outing[];
}

/**
 * What a skipped line was taken for.
 */
export type SkipReason = "note" | "header" | "total" | "heading" | "absent";

/**
 * What a text leaves open.
 */
export interface ImportOptions {
    /**
     * `YYYY-MM-DD`, for results with no date.
     */
    date?: string | undefined;
    /**
     * For an event with no title.
     */
    name?: string | undefined;
    /**
     * Who the names are. One that is left out is its sure match, or a new member if nobody comes close.
     */
    identities?: Identity[];
}

/**
 * What is being played for.
 */
export type Goal = "league" | "title";

/**
 * What is wrong with a row.
 */
export type RowFault = "noName" | "nameTooLong" | "noRating" | "ratingOutOfRange" | "ambiguousNumber" | "splitNumber" | "openQuote" | "unreadableMark" | "noRank" | "noSuchRank" | "ambiguousRank" | "severalRanks" | "unreadableCount" | "noResult" | "unreadableTally" | "unknownGames" | "conflictingResults" | "tallyAsDate" | "unreadablePlace" | "unreadableDate" | "ambiguousDate" | "runTogether";

/**
 * What one event did.
 */
export interface EventReport {
    /**
     * One for each member who was entered, in the event's order.
     */
    awards: Award[];
    /**
     * Its promotions and demotions, and the posted ranks that differed from the replay.
     */
    changes: RankChange[];
}

/**
 * What today's games mean for one player.
 */
export interface Needs {
    /**
     * What is being played for now.
     */
    goal: Goal;
    /**
     * The player's proved standing with that goal.
     */
    standing: Standing;
    /**
     * How the chances were worked out.
     */
    method: Method;
    /**
     * The size of the sample, if they were sampled.
     */
    runs?: Runs;
    /**
     * The chances as things stand.
     */
    now: Chance;
    /**
     * The chances after a win, if the player has an unplayed game in the open round.
     */
    ifWin?: Chance;
    /**
     * The chances after a loss in that game.
     */
    ifLose?: Chance;
    /**
     * The open round's other unplayed games that matter to the goal, largest swing first.
     */
    games: KeyGame[];
}

/**
 * Where a player stands with a goal. It is proved, and does not depend on anyone's chances.
 */
export type Standing = "through" | "ownHands" | "needsHelp" | "out";

/**
 * Which events age a member's points.
 */
export type PointsWindow = "held" | "attended";

/**
 * Which rating decides the colours when both players had the same one.
 */
export type ColourRating = "entry" | "latest";

/**
 * Who a posted name is: a member, a guest, or with neither of those a new member.
 */
export interface Identity {
    /**
     * As posted.
     */
    name: string;
    /**
     * A member's id.
     */
    member?: string | undefined;
    /**
     * Whether they are a guest.
     */
    guest?: boolean;
}

/**
 * Who takes Black: the weaker player.
 */
export type TakesBlack = "first" | "second" | "nigiri";

/**
 * Why a [`Tournament`](super::Tournament), or a change to one, was refused.
 */
export type TournamentProblem = { code: "tooFewPlayers"; found: number; missing: number } | { code: "senteWinRateOutOfRange" } | { code: "roundNotOpen"; round: Round; open: Round } | { code: "notOnCard"; round: Round; seed: Seed } | { code: "twoWinners"; round: Round; sente: Seed; gote: Seed } | { code: "listedTwice"; round: Round; seed: Seed } | ({ code: "limit" } & LimitProblem);

/**
 * Why a ledger is refused.
 */
export type LedgerProblem = { code: "unknownFormat"; found: number } | { code: "ledgerTooLarge" } | { code: "invalidDate"; found: string } | { code: "duplicateId"; id: string } | { code: "unknownMember"; id: string } | { code: "enteredTwice"; name: string } | { code: "notAMember"; name: string; date: Day } | { code: "leftBeforeJoining" } | { code: "memberOrGuest" } | { code: "gamesOrTally" } | { code: "invalidGames"; found: string } | { code: "outOfRange"; least: number; most: number } | { code: "classTooSmall"; entries: number } | { code: "unknownEvent"; index: number } | ({ code: "rank" } & RankProblem) | ({ code: "limit" } & LimitProblem);

/**
 * Why a link cannot be opened.
 */
export type LinkProblem = { code: "damagedLink" } | { code: "newerLink" } | ({ code: "limit" } & LimitProblem);

/**
 * Why a player's event ended.
 */
export type ExitReason = "twoLosses" | "cutOnRating" | "outscoredInLeague" | "lostPlayoff";

/**
 * Why a rank changed.
 */
export type ChangeReason = "points" | "losingStreak" | "lossRun" | "poorYear" | "voluntary" | "manual" | "posted";

/**
 * Why a table could not be read.
 */
export type TableProblem = { code: "noPlayers" } | { code: "noMembers" } | { code: "noResults" } | { code: "tooManyRows"; most: number } | { code: "ambiguousRating"; line: number; candidates: Candidate[] } | { code: "notARatingColumn"; column: number } | { code: "tooManyColumns"; line: number } | ({ code: "row" } & UnreadableRow) | ({ code: "limit" } & LimitProblem);

/**
 * Why a text is not a rank.
 */
export type RankProblem = { code: "unreadableRank"; found: string } | { code: "noSuchRank"; found: string; nearest: Rank[] };

/**
 * Why a value does not have the shape that its type asks for.
 */
export type InputProblem = { code: "invalidValue"; expected: string; found: string } | { code: "unknownKey"; key: string; known: string[] } | { code: "missingKey" } | ({ code: "limit" } & LimitProblem);

/**
 * Why an entrant does not play.
 */
export type LeftOutReason = "rookieSlot" | "entryOrder" | "rating";

/**
 * Why results cannot be added to a ledger.
 */
export type ImportProblem = { code: "noDate" } | { code: "unsureName"; name: string; candidates: string[] } | { code: "newMemberNeedsRank"; name: string } | ({ code: "table" } & TableProblem) | ({ code: "ledger" } & LedgerProblem);

/**
 * Why sente is sente.
 */
export type ColourReason = "swapped" | "higherSeed" | "higherLatestRating" | "leagueReversed";

/**
 * Why there are no odds.
 */
export type OddsProblem = { code: "exactUnavailable"; round: Round };

/**
 * Why two players meet. `places` count from 1 within the group, the higher place first.
 */
export type PairingReason = { kind: "tier"; tier: number; size: number; places: [number, number] } | { kind: "sameRecord"; wins: number; losses: number; size: number; places: [number, number] } | { kind: "league"; places: [number, number] } | { kind: "playoff"; level: number };


/**
 * The changes of rank that an edit adds and removes.
 */
export function compareLedgers(before: Ledger, after: Ledger, options?: StandingsOptions): Differences;

/**
 * The positions in `ranks`, cut into classes of near-equal size, strongest first.
 */
export function cutClasses(ranks: string[], options?: CutOptions): number[][];

/**
 * The points and the changes of rank that `ledger.events[event]` brought.
 */
export function eventReport(ledger: Ledger, event: number): EventReport;

/**
 * Plays the tournament's field from round 1, beside two knockouts, and measures how fair it is.
 */
export function fairness(tournament: Tournament, options?: FairnessOptions): Fairness;

/**
 * A new ledger, with the events of a posted list or of a spreadsheet of past results.
 */
export function importResults(ledger: Ledger, text: string, options?: ImportOptions): Imported;

/**
 * For each name, the member that it surely means, or those that it could mean.
 */
export function matchNames(names: string[], members: Member[]): NameMatch[];

/**
 * The events and the changes of rank of the member with this id.
 */
export function memberHistory(ledger: Ledger, member: string, options?: StandingsOptions): MemberHistory;

/**
 * The names and Go ranks in a pasted table, in its own order.
 */
export function parseMembers(text: string): ListedMember[];

/**
 * One class's results as a club posts them. `games` is there only if their order is known.
 */
export function parseResults(text: string): PostedResult[];

/**
 * The players in a pasted table, in its own order, with names as typed but trimmed.
 */
export function parseRoster(text: string, options?: RosterOptions): Player[];

/**
 * What `parseMembers` understands of a table, with each line that it skips or cannot read.
 */
export function previewMembers(text: string): MembersPreview;

/**
 * What `parseResults` understands of a class, an event or a history, with each line that it skips or cannot read.
 */
export function previewResults(text: string): ResultsPreview;

/**
 * What `parseRoster` understands of a table, with each line that it skips or cannot read.
 */
export function previewRoster(text: string, options?: RosterOptions): RosterPreview;

/**
 * Every member's rank and counts, and every change of rank with its evidence.
 */
export function standings(ledger: Ledger, options?: StandingsOptions): Standings;

/**
 * For each entry of a class, the prize place that its wins give, or the places that it is tied for.
 */
export function suggestPlaces(eventClass: LedgerClass): Suggestion[];

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly compareLedgers: (a: any, b: any, c: any) => [number, number, number];
    readonly cutClasses: (a: any, b: any) => [number, number, number];
    readonly eventReport: (a: any, b: any) => [number, number, number];
    readonly fairness: (a: any, b: any) => [number, number, number];
    readonly importResults: (a: any, b: any, c: any) => [number, number, number];
    readonly matchNames: (a: any, b: any) => [number, number, number];
    readonly memberHistory: (a: any, b: any, c: any) => [number, number, number];
    readonly parseMembers: (a: any) => [number, number, number];
    readonly parseResults: (a: any) => [number, number, number];
    readonly parseRoster: (a: any, b: any) => [number, number, number];
    readonly previewMembers: (a: any) => [number, number, number];
    readonly previewResults: (a: any) => [number, number, number];
    readonly previewRoster: (a: any, b: any) => [number, number, number];
    readonly report_panics: () => void;
    readonly standings: (a: any, b: any) => [number, number, number];
    readonly suggestPlaces: (a: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
