// gettext gives a plural rule as an expression of C in `n`. It is worked out here by precedence
// climbing, once for each number, into a table.
#include "plural_rule.h"

#include <ctype.h>
#include <flipcade/maths.h>
#include <stdlib.h>
#include <string.h>

#define MAX_DEPTH 40

struct expression {
    const char *next;
    unsigned long n;
    int depth;
    bool is_wrong;
};

enum operation { OR, AND, EQUAL, UNEQUAL, AT_MOST, AT_LEAST, LESS, MORE, REMAINDER };

static const struct {
    const char *sign;
    int precedence;
} operations[] = {
    [OR] = {"||", 1},      [AND] = {"&&", 2},     [EQUAL] = {"==", 3},
    [UNEQUAL] = {"!=", 3}, [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4},
    [LESS] = {"<", 4},     [MORE] = {">", 4},     [REMAINDER] = {"%", 5},
};

static bool accept(struct expression *expression, const char *sign)
{
    expression->next += strspn(expression->next, " \t");
    bool is_next = strncmp(expression->next, sign, strlen(sign)) == 0;
    expression->next += is_next ? strlen(sign) : 0;
    return is_next;
}

static unsigned long apply(enum operation operation, unsigned long a, unsigned long b)
{
    const unsigned long results[] = {
        [OR] = a || b,      [AND] = a && b,     [EQUAL] = a == b,
        [UNEQUAL] = a != b, [AT_MOST] = a <= b, [AT_LEAST] = a >= b,
        [LESS] = (a < b),   [MORE] = (a > b),   [REMAINDER] = b != 0 ? a % b : 0,
    };
    return results[operation];
}

// NOLINTBEGIN(misc-no-recursion): the depth is limited.
static unsigned long evaluate(struct expression *expression, int least_precedence);

static unsigned long operand(struct expression *expression)
{
    if (accept(expression, "(")) {
        unsigned long value = evaluate(expression, 0);
        expression->is_wrong |= !accept(expression, ")");
        return value;
    }
    if (accept(expression, "n")) {
        return expression->n;
    }
    expression->is_wrong |= !isdigit((unsigned char)*expression->next);
    return strtoul(expression->next, (char **)&expression->next, 10);
}

static unsigned long evaluate(struct expression *expression, int least_precedence)
{
    expression->is_wrong |= ++expression->depth > MAX_DEPTH;
    unsigned long value = expression->is_wrong ? 0 : operand(expression);
    for (int i = 0; i < COUNT_OF(operations) && !expression->is_wrong; i++) {
        if (operations[i].precedence >= least_precedence &&
            accept(expression, operations[i].sign)) {
            value = apply(i, value, evaluate(expression, operations[i].precedence + 1));
            i = -1; // Any operator may come next.
        }
    }
    if (least_precedence == 0 && !expression->is_wrong && accept(expression, "?")) {
        unsigned long if_true = evaluate(expression, 0);
        expression->is_wrong |= !accept(expression, ":");
        unsigned long if_false = evaluate(expression, 0);
        value = value ? if_true : if_false;
    }
    expression->depth--;
    return value;
}
// NOLINTEND(misc-no-recursion)

bool plural_rule_parse(struct plural_rule *rule, const char *text, struct error *error)
{
    for (int n = 0; n < COUNT_OF(rule->form_of); n++) {
        struct expression expression = {text, n};
        bool has_count = accept(&expression, "nplurals") && accept(&expression, "=");
        unsigned long forms = operand(&expression);
        bool has_rule =
            accept(&expression, ";") && accept(&expression, "plural") && accept(&expression, "=");
        unsigned long form = evaluate(&expression, 0);
        bool has_ended = accept(&expression, ";") || strchr("\n", *expression.next);
        if (!has_count || !has_rule || !has_ended || expression.is_wrong ||
            forms > MAX_PLURAL_FORMS || form >= forms || (n > 0 && (int)forms != rule->forms)) {
            return fail(error,
                        "Plural-Forms cannot be read; write it like "
                        "\"nplurals=2; plural=(n != 1);\", with at most %d forms",
                        MAX_PLURAL_FORMS);
        }
        rule->forms = (int)forms;
        rule->form_of[n] = (uint8_t)form;
    }
    return true;
}

int plural_rule_form(const struct plural_rule *rule, long long count)
{
    return rule->form_of[count >= 0 && count < 100 ? count : 100 + llabs(count % 100)];
}
