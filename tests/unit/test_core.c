#include "core/stats.h"
#include "search/tree/bound.h"
#include "support/support.h"

TEST(the_generator_is_splitmix64)
{
    po_rng rng = {1234567};
    assert_true(po_rng_next(&rng) == 6457827717110365317ULL);
    assert_true(po_rng_next(&rng) == 3203168211198807973ULL);
}

TEST(streams_differ_in_every_part_of_their_name)
{
    uint64_t states[] = {po_rng_stream(1, "a", 2, 3).state, po_rng_stream(2, "a", 2, 3).state,
                         po_rng_stream(1, "b", 2, 3).state, po_rng_stream(1, "a", 3, 2).state,
                         po_rng_stream(1, "a", 2, 4).state, po_rng_stream(2, "a", 1, 3).state};
    for (int i = 0; i < PO_COUNT(states); i++)
        for (int j = 0; j < i; j++) assert_true(states[i] != states[j]);
}

TEST(the_gaussian_has_the_right_spread_and_tails)
{
    enum { DRAWS = 200000 };
    po_rng rng = {1};
    po_tally tally = {0};
    double beyond_two = 0;
    for (int i = 0; i < DRAWS; i++) {
        double deviate = po_rng_gaussian(&rng);
        po_tally_add(&tally, deviate);
        beyond_two += fabs(deviate) > 2;
    }
    assert_near(po_tally_mean(&tally), 0, 0.01);
    assert_near(tally.squares / DRAWS, 1, 0.01);
    assert_near(beyond_two / DRAWS, 0.0455, 0.002);
}

TEST(a_shuffle_gives_every_order_equally)
{
    po_rng rng = {1};
    int seen[9] = {0};
    for (int i = 0; i < 60000; i++) {
        int items[] = {0, 1, 2};
        po_rng_shuffle(&rng, items, 3, sizeof *items);
        seen[items[0] * 3 + items[1]]++;
    }
    for (int i = 0; i < 9; i++) assert_near(seen[i], i % 4 ? 10000 : 0, i % 4 ? 350 : 0);
}

TEST(portable_math_agrees_with_libm)
{
    for (int i = -2000; i <= 2000; i++) {
        double x = i * 0.0173;
        assert_near(po_sin(x), sin(x), 1e-15);
        assert_near(po_cos(x), cos(x), 1e-15);
        assert_near(po_exp(x) / exp(x), 1, 1e-15);
        assert_near(po_log(exp(x)), x, 1e-14);
        assert_near(po_pow(fabs(x) + 0.001, -0.8) / pow(fabs(x) + 0.001, -0.8), 1, 1e-14);
        assert_near(po_quick_log((uint32_t)(i * i + 1)), log(i * i + 1), 0.001);
    }
    assert_true(po_exp(-1000) == 0 && po_pow(0, 2) == 0 && po_pow(0, 0) == 1 && po_quick_log(1) == 0);
}

TEST(decimals_are_rounded_and_trimmed)
{
    assert_string_equal(po_decimal(1.5, 6).text, "1.5");
    assert_string_equal(po_decimal(-0.0000001, 6).text, "0");
    assert_string_equal(po_decimal(0.9999999, 6).text, "1");
    assert_string_equal(po_decimal(-2.00305, 5).text, "-2.00305");
    assert_string_equal(po_decimal(9007199254740992.0, 0).text, "9007199254740992");
}

TEST(decimals_are_read_up_to_their_end)
{
    const char *text = "-1.25e2x";
    double number;
    assert_true(po_parse_decimal(&text, &number) && number == -125 && *text == 'x');
    text = ".5e";
    assert_true(po_parse_decimal(&text, &number) && number == 0.5 && *text == 'e');
    text = "-.";
    assert_false(po_parse_decimal(&text, &number));
}

TEST(intervals_match_the_textbook)
{
    po_tally scores = {0}, wins = {0}, sweep = {0};
    for (int i = 1; i <= 5; i++) po_tally_add(&scores, i);
    assert_near(po_mean_interval(&scores).high, 3 + 2.776 * sqrt(0.5), 1e-9);
    for (int i = 0; i < 100; i++) po_tally_add(&wins, i < 30);
    assert_near(po_rate_interval(&wins).low, 0.2189, 1e-4);
    assert_near(po_rate_interval(&wins).high, 0.3958, 1e-4);
    assert_near(po_mean_interval(&wins).high - 0.3, 1.9842 * po_tally_error(&wins), 1e-5);
    for (int i = 0; i < 20; i++) po_tally_add(&sweep, 1);
    assert_near(po_rate_interval(&sweep).low, 0.8389, 1e-4);
    assert_true(isnan(po_tally_mean(&(po_tally){0})));
    assert_near(po_median((double[]){9, 1, 4, 2}, 4), 3, 0);
}

RUN_TESTS(T(the_generator_is_splitmix64), T(streams_differ_in_every_part_of_their_name),
          T(the_gaussian_has_the_right_spread_and_tails), T(a_shuffle_gives_every_order_equally),
          T(portable_math_agrees_with_libm), T(decimals_are_rounded_and_trimmed), T(decimals_are_read_up_to_their_end),
          T(intervals_match_the_textbook))
