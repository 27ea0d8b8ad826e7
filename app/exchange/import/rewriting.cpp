#include "app/exchange/import/rewriting.h"

#include "app/deck/markdown_scan.h"

#include <QCryptographicHash>

namespace vivalab::importing {
namespace {

QString splice(const QString& text, const QString& searched, const QRegularExpression& pattern,
               const Rewrite& rewrite) {
    QString result;
    qsizetype done = 0;
    for (const Match& match : pattern.globalMatch(searched)) {
        result.append(QStringView(text).sliced(done, match.capturedStart() - done)).append(rewrite(match));
        done = match.capturedEnd();
    }
    return done == 0 ? text : result.append(QStringView(text).sliced(done));
}

} // namespace

QString replaced(const QString& text, const QRegularExpression& pattern, const Rewrite& rewrite) {
    return splice(text, text, pattern, rewrite);
}

QString replacedOutsideCode(const QString& markdown, const QRegularExpression& pattern, const Rewrite& rewrite) {
    return splice(markdown, deck::maskCode(markdown), pattern, rewrite);
}

QString captured(const QString& text, const Match& match, int group) {
    return match.capturedLength(group) == 0 ? QString()
                                            : text.mid(match.capturedStart(group), match.capturedLength(group));
}

QRegularExpression caseless(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString fingerprint(const QByteArray& bytes, int digits) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(digits));
}

} // namespace vivalab::importing
