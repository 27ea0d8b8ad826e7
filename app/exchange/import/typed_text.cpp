#include "app/exchange/import/typed_text.h"

#include "app/exchange/import/rewriting.h"
#include "app/render/text/math_scanner.h"

namespace vivalab::importing {
namespace {

using render::Formula;
using render::LiftedText;

/// Each search ends at the next opening bracket, which keeps it linear.
const QRegularExpression& bracketedMath() {
    static const QRegularExpression pattern(
        R"((?<!\\)(?:\\\(((?:[^\\]++|\\[^()])++)\\\)|\\\[((?:[^\\]++|\\[^\[\]])++)\\\]))");
    return pattern;
}

/// Nothing if dollars cannot hold it.
std::optional<Formula> formulaOf(const QString& text, const Match& match) {
    const int group = match.lastCapturedIndex();
    const Formula formula{captured(text, match, group).simplified(), group == 2};
    return LiftedText(formula.asTyped()).formulas() == QList{formula} ? std::optional(formula) : std::nullopt;
}

/// A digit after the closing dollar would make a price of it, so a word joiner goes between them.
QString beforeText(const Formula& formula, QStringView next) {
    return formula.asTyped() + (!next.isEmpty() && next[0].isDigit() ? "\u2060" : "");
}

QList<LiftedText::Piece> cutAtMath(const QString& text) {
    QList<LiftedText::Piece> pieces;
    qsizetype done = 0;
    const auto addUpTo = [&](qsizetype end) {
        const LiftedText lifted(text.mid(done, end - done));
        pieces.append(lifted.split(lifted.text()));
    };
    for (const Match& match : bracketedMath().globalMatch(text)) {
        if (const std::optional<Formula> formula = formulaOf(text, match)) {
            addUpTo(match.capturedStart());
            pieces.last().formula = formula;
            done = match.capturedEnd();
        }
    }
    addUpTo(text.size());
    return pieces;
}

/// Escapes only what Markdown could act on, since people go on to edit the result.
QString escaped(QString text, bool startsLine, bool dollars) {
    static const QRegularExpression markup(R"(\\(?![a-zA-Z\d])|`|(?<! )\*|\*(?! )|(?<![a-zA-Z\d])_|_(?![a-zA-Z\d]))"
                                           R"(|\](?=[(:])|&(?=#?\w++;)|<(?=[^\s<>:@]*+[:@]))");
    static const QRegularExpression blockStart(R"(\n(?:\d{1,9}(?=[.)](?!\S))|(?=[#>]|[-+](?![\w.])|~~~)))");
    static const QRegularExpression indent(R"((?:(?<=\n)|\G(?<=[ \t]))[ \t])");
    static const QRegularExpression breaks(R"((?<![ \t])[ \t]*+\n(?:[ \t]*+\n)*+)");
    // One character stands for what comes before: the start of a line, or the end of a formula.
    text.replace(breaks, "\n\n").prepend(startsLine ? '\n' : '.').replace(indent, "\u00a0");
    text = replaced(text, markup, [](const Match& match) { return '\\' + match.captured(); });
    text = replaced(text, blockStart, [](const Match& match) { return match.captured() + '\\'; }).mid(1);
    return dollars ? text.replace('$', "\\$") : text;
}

} // namespace

QString typedToMarkdown(const QString& text) {
    const QList<LiftedText::Piece> pieces = cutAtMath(text.trimmed().replace(QChar::Nbsp, ' '));
    if (pieces.size() == 1) {
        QString plain = escaped(pieces.first().text, true, false);
        if (!plain.contains('$') || LiftedText(plain).formulas().isEmpty()) {
            return plain;
        }
    }
    QString markdown;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        markdown += escaped(pieces[i].text, i == 0, true);
        if (pieces[i].formula) {
            markdown += beforeText(*pieces[i].formula, pieces[i + 1].text);
        }
    }
    return markdown;
}

QString withDollarMath(const QString& markdown) {
    static const QRegularExpression looksLikeTex(R"([\\^_=])");
    return replacedOutsideCode(markdown, bracketedMath(), [&](const Match& match) {
        // In Markdown, \[1\] is also how brackets are escaped.
        const std::optional<Formula> formula = formulaOf(markdown, match);
        return formula && (!formula->display || formula->tex.contains(looksLikeTex))
                   ? beforeText(*formula, QStringView(markdown).sliced(match.capturedEnd()))
                   : captured(markdown, match);
    });
}

} // namespace vivalab::importing
