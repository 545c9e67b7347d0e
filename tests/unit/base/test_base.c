// Hashes, integer maths, random numbers, text and files.
#include "base/crc.h"
#include "base/file.h"
#include "unit.h"

#include <errno.h>
#include <flipcade/maths.h>
#include <flipcade/random.h>
#include <flipcade/text.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>

TEST(hashes_match_their_published_check_values)
{
    assert_int_equal(crc32_bytes(0, "123456789", 9), 0xcbf43926U);
    assert_int_equal(crc32_bytes(crc32_bytes(0, "1234", 4), "56789", 5), 0xcbf43926U);
    assert_int_equal(hash_bytes(HASH_START, "a", 1), UINT64_C(0xaf63dc4c8601ec8c));
}

// A key that missed a change would leave a stale picture on the screen.
TEST(a_quick_hash_tells_apart_any_two_flipped_bits)
{
    uint8_t bytes[27] = {0}; // Three words and a tail.
    uint64_t clean = hash_quickly(HASH_START, bytes, sizeof bytes);
    for (size_t first = 0; first < 8 * sizeof bytes; first++) {
        for (size_t second = first; second < 8 * sizeof bytes; second++) {
            memset(bytes, 0, sizeof bytes);
            bytes[first / 8] |= 1 << first % 8;
            bytes[second / 8] |= 1 << second % 8;
            assert_int_not_equal(hash_quickly(HASH_START, bytes, sizeof bytes), clean);
        }
    }
}

TEST(square_roots_round_down)
{
    struct random random = random_seeded(1);
    for (int i = 0; i < 1000; i++) {
        uint64_t root = random_next(&random) | 1;
        assert_int_equal(square_root(root * root), root);
        assert_int_equal(square_root(root * root - 1), root - 1);
    }
    assert_int_equal(square_root(UINT64_MAX), UINT32_MAX);
}

TEST(the_sine_is_close_at_every_angle)
{
    for (int angle = -ANGLE_TURN; angle <= 2 * ANGLE_TURN; angle++) {
        double radians = 2 * M_PI * angle / ANGLE_TURN;
        assert_between((double)fixed_sine(angle) / FIXED_ONE - sin(radians), -0.002, 0.002);
    }
}

TEST(random_ranges_are_even_and_include_both_ends)
{
    struct random random = random_seeded(0);
    int counts[5] = {0};
    for (int i = 0; i < 10000; i++) {
        int value = random_between(&random, -2, 2);
        assert_between(value, -2, 2);
        counts[value + 2]++;
    }
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_between(counts[i], 1850, 2150);
    }
}

TEST(lines_are_the_same_however_the_file_was_saved)
{
    const char *const files[] = {"a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\rb", "\xef\xbb\xbf\x61\n\nb"};
    const char *const lines[] = {"a", "", "b"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        struct line_reader reader;
        struct span line;
        assert_true(line_reader_init(&reader, files[i], strlen(files[i]), &(struct error){0}));
        for (int number = 1; number <= COUNT_OF(lines); number++) {
            assert_true(line_reader_next(&reader, &line));
            assert_true(span_is(line, lines[number - 1]));
            assert_int_equal(reader.number, number);
        }
        assert_false(line_reader_next(&reader, &line));
    }
}

TEST(utf16_is_named_as_the_cause)
{
    struct error error;
    assert_false(line_reader_init(&(struct line_reader){0}, "\xff\xfe\x61\0", 4, &error));
    assert_contains(error.text, "UTF-16");
}

TEST(numbers_must_be_whole_and_in_range)
{
    long long number = 0;
    assert_true(span_to_number(span_of("-12"), -12, 0, &number));
    assert_int_equal(number, -12);
    const char *const refused[] = {"", "1.5", "12x", "101", "-1", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(span_to_number(span_of(refused[i]), 0, 100, &number));
    }
}

TEST(hexadecimal_is_digits_and_nothing_else)
{
    uint32_t number = 0;
    assert_true(span_to_hex(span_of("fFfFfF0a"), &number));
    assert_int_equal(number, 0xffffff0aU);
    assert_true(span_to_hex((struct span){"7f00", 2}, &number));
    assert_int_equal(number, 0x7f);
    const char *const refused[] = {"", "0x1f", "-1", "+1", " 1", "1g", "123456789"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(span_to_hex(span_of(refused[i]), &number));
    }
}

TEST(a_file_past_its_limit_is_refused)
{
    struct bytes contents;
    struct error error;
    assert_false(file_read("/dev/zero", 100, &contents, &error));
    assert_int_equal(errno, EFBIG);
    assert_contains(error.text, "limit of 100 bytes");
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashes_match_their_published_check_values),
        cmocka_unit_test(a_quick_hash_tells_apart_any_two_flipped_bits),
        cmocka_unit_test(square_roots_round_down),
        cmocka_unit_test(the_sine_is_close_at_every_angle),
        cmocka_unit_test(random_ranges_are_even_and_include_both_ends),
        cmocka_unit_test(lines_are_the_same_however_the_file_was_saved),
        cmocka_unit_test(utf16_is_named_as_the_cause),
        cmocka_unit_test(numbers_must_be_whole_and_in_range),
        cmocka_unit_test(hexadecimal_is_digits_and_nothing_else),
        cmocka_unit_test(a_file_past_its_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
