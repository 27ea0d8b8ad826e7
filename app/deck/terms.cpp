#include "app/deck/terms.h"

#include "app/deck/spelling.h"
#include "app/markdown/plain_text.h"

#include <QRegularExpression>

namespace vivalab::deck {
namespace {

QStringList spelledWords(const QString& text) {
    static const QRegularExpression apart(R"([^\p{L}\p{N}]+)");
    return inAmerican(text.toCaseFolded()).split(apart, Qt::SkipEmptyParts);
}

bool isAmong(const QString& term, const QStringList& words) {
    const QString wanted = spelledWords(term).join(QString());
    for (qsizetype first = 0; first < words.size() && !wanted.isEmpty(); ++first) {
        if (words[first].front() != wanted.front()) {
            continue;
        }
        QString joined;
        for (qsizetype last = first; last < words.size() && joined.size() < wanted.size(); ++last) {
            joined += words[last];
            // "RMS" is no plural of "RM", nor "loss" of "los".
            const bool plural = wanted.size() > 4 && joined + 's' == wanted;
            if (joined == wanted || joined == wanted + 's' || joined == wanted + "es" || plural) {
                return true;
            }
        }
    }
    return false;
}

/// Between spaces or punctuation, just as it is listed.
bool standsIn(const QString& term, const QString& text) {
    const qsizetype at = text.indexOf(term, 0, Qt::CaseInsensitive);
    const qsizetype end = at + term.size();
    return at >= 0 && (at == 0 || QStringView(u" \n[").contains(text[at - 1])) &&
           (end == text.size() || !text[end].isLetterOrNumber());
}

} // namespace

bool wasSaid(const QString& term, const QString& answer) {
    return isAmong(term, spelledWords(answer));
}

QStringList termsNotIn(const QStringList& terms, const QString& markdown) {
    QStringList absent = terms;
    // Every launch checks every card, and this spares most of them the parsing.
    absent.removeIf([&](const QString& term) { return standsIn(term, markdown); });
    if (!absent.isEmpty()) {
        const QStringList words = spelledWords(markdown::plainText(markdown));
        absent.removeIf([&](const QString& term) { return isAmong(term, words); });
    }
    return absent;
}

} // namespace vivalab::deck
