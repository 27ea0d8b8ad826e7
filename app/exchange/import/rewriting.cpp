#include "app/exchange/import/text.h"
#include "app/markdown/tree.h"

namespace vivalab::importing {
namespace {

QString splice(const QString& text, const QString& searched, const Pattern& pattern, const Rewrite& rewrite) {
    QString result;
    qsizetype done = 0;
    for (const Match& match : pattern.globalMatch(searched)) {
        result.append(QStringView(text).sliced(done, match.capturedStart() - done)).append(rewrite(match));
        done = match.capturedEnd();
    }
    return done == 0 ? text : result.append(QStringView(text).sliced(done));
}

} // namespace

QString withCodeMasked(const QString& text) {
    if (!text.contains('`') && !text.contains('~')) {
        return text; // Most text has no code, and is spared the parser.
    }
    QString masked = text;
    markdown::forEach(markdown::parse(text), [&](const markdown::Node& node) {
        if (node.kind == markdown::Node::Kind::Code || node.fenced) {
            std::replace_if(
                masked.begin() + node.range.begin, masked.begin() + node.range.end,
                [](QChar c) { return !c.isSpace() && c != '`'; }, QChar('x'));
        }
    });
    return masked;
}

QString replaced(const QString& text, const Pattern& pattern, const Rewrite& rewrite) {
    return splice(text, text, pattern, rewrite);
}

QString replacedOutsideCode(const QString& markdown, const Pattern& pattern, const Rewrite& rewrite) {
    return markdown.contains(pattern) ? splice(markdown, withCodeMasked(markdown), pattern, rewrite) : markdown;
}

QString replacedOutsideCode(const QString& markdown, const Pattern& pattern, const char* replacement) {
    return replacedOutsideCode(markdown, pattern, [&](const Match& /*match*/) { return replacement; });
}

QString captured(const QString& text, const Match& match, int group) {
    return text.mid(match.capturedStart(group), match.capturedLength(group));
}

Pattern caseless(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace vivalab::importing
