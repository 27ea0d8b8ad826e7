#include "app/exchange/import/anki_fields.h"

#include "app/exchange/import/rewriting.h"

namespace vivalab::importing {

std::optional<Cloze> readCloze(const QString& field) {
    constexpr int deepestNesting = 8;
    static const QRegularExpression innermost(R"((?s)\{\{c\d[\d,]*+::((?:(?!\{\{c\d|\}\}).)*+)\}\})");
    if (!field.contains(innermost)) {
        return {};
    }
    Cloze cloze{field, field};
    for (int depth = 0; depth < deepestNesting; ++depth) {
        cloze.asked = replaced(cloze.asked, innermost, [](const Match& gap) {
            const QString hint = gap.captured(1).section("::", 1);
            return '[' + (hint.isEmpty() ? "…" : hint) + ']';
        });
        cloze.answered =
            replaced(cloze.answered, innermost, [](const Match& gap) { return gap.captured(1).section("::", 0, 0); });
    }
    return cloze;
}

QString withBracketMath(QString field) {
    if (field.contains(u"[/$")) {
        field.replace("[$$]", "\\[").replace("[/$$]", "\\]").replace("[$]", "\\(").replace("[/$]", "\\)");
    }
    return field;
}

QString withoutOwnHeading(QString field) {
    static const QRegularExpression heading(
        R"(^(?:<section><h3>)?(?:The basics|A solid answer), in \d++ seconds(?:</h3>)?|)"
        R"(<summary><div class="grow">(?:Hints|Why)</div></summary>)");
    return field.remove(heading);
}

QString tagOfDeck(const QString& name) {
    return name == u"Default" ? QString() : name.section("::", -1);
}

} // namespace vivalab::importing
