#include "spelling.h"

#include <string.h>

#include "playout/letters.h"

enum {
    MOST_OF_A_RANK = 7, /* that the arithmetic on cards can hold */
    DOUZERO_TWO = 17,
    MOST_DIGITS = 40, /* of a whole hand, at two for each card */
};

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* In each list, a word comes before any that it starts with. */
static const char *const *const PASSES = WORDS("pass", "过牌", "過牌", "过", "過", "不要", "不出", "要不起");
static const char *const *const FILLERS = WORDS(" ", "\t", "\r", "\n", ",", ";", "|", "/", "+", "_", "[", "]", "(", ")",
                                                "'", "\"", "、", "\u3000", "\u00A0", "\uFE0F", "\uFE0E", "of", "带");
static const char *const *const SPADE_SIGNS = WORDS("♠", "♤");
static const char *const *const OTHER_SIGNS = WORDS("♥", "♦", "♣", "♡", "♢", "♧");
static const char *const *const SPADES = WORDS("spades", "spade", "s", "黑桃");
static const char *const *const OTHER_SUITS =
    WORDS("hearts", "heart", "h", "diamonds", "diamond", "clubs", "club", "c", "红桃", "红心", "紅桃", "紅心", "方块",
          "方塊", "方片", "梅花", "草花");
static const char *const *const JOKERS = WORDS("joker", "bj", "rj", "小王", "大王", "王", "🃏");
static const char *const *const RANK_WORDS[RANKS] = {
    WORDS("3", "three", "三"),
    WORDS("4", "four", "四"),
    WORDS("5", "five", "五"),
    WORDS("6", "six", "六"),
    WORDS("7", "seven", "七"),
    WORDS("8", "eight", "八"),
    WORDS("9", "nine", "九"),
    WORDS("10", "0", "ten", "十"),
    WORDS("jack", "j", "勾", "钩"),
    WORDS("queen", "q", "圈"),
    WORDS("king", "k"),
    WORDS("ace", "a", "尖"),
    WORDS("2", "two", "deuce", "二"),
};

static const char NO_JOKERS[] = "this game has no jokers";
static const char NO_CARD[] = "the cards are 3 to 9, 10 (or T or 0), J, Q, K, A and 2";

/* In lower case. A Chinese keyboard's full-width letters, digits and marks count as the plain ones. */
static char take_letter(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    bool is_wide = bytes[0] == 0xEF && (bytes[1] == 0xBC || bytes[1] == 0xBD) && bytes[2];
    *text += is_wide ? 3 : bytes[0] != 0;
    return po_lower((char)(is_wide ? 0x20 + ((bytes[1] & 1) << 6 | (bytes[2] & 0x3F)) : bytes[0]));
}

static bool take(const char **text, const char *const *words)
{
    for (; *words; words++) {
        const char *rest = *text, *letter = *words;
        while (*letter && take_letter(&rest) == *letter) letter++;
        if (*letter) continue;
        *text = rest;
        return true;
    }
    return false;
}

static bool is_pass(const char *text)
{
    while (take(&text, FILLERS)) continue;
    if (!take(&text, PASSES)) return false;
    while (take(&text, FILLERS) || take(&text, SPADE_SIGNS) || take(&text, OTHER_SIGNS)) continue;
    return !*text;
}

static const char *add_rank(Reading *reading, int rank)
{
    if (count_of(reading->cards, rank) == MOST_OF_A_RANK) return "no rank has so many cards";
    reading->cards += card_of(rank);
    return NULL;
}

const char *po_paodekuai_read_rank_number(Reading *reading, int number)
{
    if (number == 16) return "16 is the 2 to some programs and a joker to others; write the 2 as 2 or 15";
    if (number < 0 || number > DOUZERO_TWO)
        return "a number is one card, from 1 to 15; for a card's code, give the position a `numbering`";
    uint32_t seen = reading->numbers |= 1U << number;
    if (seen >> 1 & seen >> 14 & 1) return "where 1 is the ace, 14 is a joker, and this game has none";
    if (seen & 1 && (seen & 2 || seen >> 10))
        return "0 is the ten, unless ranks count from 0, which needs a `numbering`";
    return add_rank(reading, number == 0 ? TEN : number == DOUZERO_TWO ? TWO : (number + RANKS - 3) % RANKS);
}

/* Gives the number of digits in a row, and keeps the first few. */
static int take_digits(const char **text, char digits[MOST_DIGITS + 1])
{
    int count = 0;
    for (const char *next = *text; po_is_digit(take_letter(&(const char *){next})); *text = next, count++)
        digits[count < MOST_DIGITS ? count : MOST_DIGITS] = take_letter(&next);
    return count;
}

/* 1, or 11 to 19, with no other digit beside it; else 0. In "3412", a 1 could be an ace or half a queen. */
static int take_lone_number(const char **text)
{
    const char *rest = *text;
    char digits[MOST_DIGITS + 1];
    int count = take_digits(&rest, digits);
    if (!count || count > 2 || digits[0] != '1' || (count == 2 && digits[1] == '0')) return 0;
    *text = rest;
    return count == 1 ? 1 : 10 + digits[1] - '0';
}

static int take_rank(const char **text)
{
    for (int rank = 0; rank < RANKS; rank++)
        if (take(text, RANK_WORDS[rank])) return rank;
    return take(text, WORDS("t")) ? TEN : -1;
}

/*
 * Programs pad ranks to two digits, as in "d04", and people write the ten as 0, as in "QJ09". So "09" is a nine unless
 * it touches another rank. Gives that rank's number, 0 if this is no such thing, or -1 for a run such as "0304".
 */
static int take_padded_number(const char **text, bool follows_rank)
{
    const char *rest = *text;
    char digits[MOST_DIGITS + 1];
    int count = take_digits(&rest, digits);
    if (count == 3 && memcmp(digits, "010", 3) == 0 && !follows_rank) {
        *text = rest;
        return 10;
    }
    bool is_padded = count && count % 2 == 0 && count <= MOST_DIGITS && digits[0] == '0';
    for (int i = 0; is_padded && i < count; i += 2)
        is_padded = digits[i] == '0' ? digits[i + 1] != '0' : digits[i] == '1';
    if (!is_padded || follows_rank || take_rank(&(const char *){rest}) >= 0) return 0;
    if (count > 2) return -1;
    *text = rest;
    return digits[1] - '0';
}

/* Unicode has a row of 16 for each suit from U+1F0A0, spades first, with a knight after the jack. 0 if it is none. */
static int take_pictured_card(const char **text, Reading *reading)
{
    enum { KNIGHT = 12 };
    const unsigned char *bytes = (const unsigned char *)*text;
    if (bytes[0] != 0xF0 || bytes[1] != 0x9F || (bytes[2] | 1) != 0x83 || !bytes[3]) return 0;
    int code = ((bytes[2] & 1) << 6 | (bytes[3] & 0x3F)) - 0x20, face = code & 15;
    if (code < 0 || code >= 4 * 16 || face == 0 || face == KNIGHT || face == 15) return 0;
    reading->has_spade |= code < 16;
    *text += 4;
    return face - (face > KNIGHT);
}

typedef struct Suits {
    int named, letter_ds;
} Suits;

static bool take_suit(const char **text, Reading *reading, Suits *suits)
{
    if (take(text, OTHER_SIGNS)) return true;
    if (take(text, SPADE_SIGNS)) return reading->has_spade = true;
    bool is_spade = take(text, SPADES), is_named = is_spade || take(text, OTHER_SUITS);
    if (!is_named && !take(text, WORDS("d"))) return false;
    reading->has_spade |= is_spade;
    suits->letter_ds += !is_named;
    suits->named++;
    return true;
}

static bool starts_with_digit(const char *text)
{
    return po_is_digit(take_letter(&text));
}

const char *po_paodekuai_read_text(Reading *reading, const char *text)
{
    if (is_pass(text)) return NULL;
    int before = size_of(reading->cards);
    Suits suits = {0};
    for (bool follows_digit = false, follows_rank = false; *text;) {
        const char *fault = NULL, *start = text;
        int number = follows_digit ? 0 : take_lone_number(&text), rank = -1;
        if (!number && !follows_digit) number = take_padded_number(&text, follows_rank);
        if (number < 0) return "a 0 is the ten, or pads a rank as in 03; put spaces between the cards";
        if (take(&(const char *){start}, JOKERS)) return NO_JOKERS;
        if (number || (number = take_pictured_card(&text, reading)))
            fault = po_paodekuai_read_rank_number(reading, number);
        else if ((rank = take_rank(&text)) >= 0)
            fault = add_rank(reading, rank);
        else if (!take(&text, FILLERS) && !take_suit(&text, reading, &suits))
            fault =
                starts_with_digit(text) ? "put spaces between ranks that are written as 1, or 11 and above" : NO_CARD;
        if (fault) return fault;
        follows_digit = starts_with_digit(start);
        follows_rank = rank >= 0;
    }
    int count = size_of(reading->cards) - before;
    if (suits.named > count) return "a suit has no rank beside it";
    bool may_be_joker = suits.named == 1 && suits.letter_ds && count > 1;
    return may_be_joker ? "D is diamonds, or DouZero's joker, which this game lacks; give every card a suit, or none"
                        : NULL;
}

const char *po_paodekuai_parse_move(const po_game *game, const char *text, po_move *move)
{
    Reading reading = {0};
    const char *fault = po_paodekuai_read_text(&reading, text);
    *move = reading.cards;
    return fault ? fault : *move == PASS && !is_pass(text) ? "expected cards, or pass" : NULL;
}
