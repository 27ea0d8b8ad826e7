#include "app/deck/card_writer.h"

namespace vivalab::deck {

QString slug(const QString& text) {
    constexpr qsizetype longest = 48;
    QString words;
    for (const QChar c : text.left(longest * 8).normalized(QString::NormalizationForm_KD).toLower()) {
        const bool inWord = !words.isEmpty() && !words.endsWith('-');
        const bool afterOtherScript = inWord && words.back().unicode() > 0x7F;
        if (c.isLetterOrNumber() || (c.isMark() && afterOtherScript)) {
            words += c;
        } else if (inWord && !c.isMark() && c != '\'' && c != u'’') {
            words += '-';
        }
    }
    words = words.normalized(QString::NormalizationForm_C);
    if (words.size() > longest) {
        const qsizetype gap = words.lastIndexOf('-', longest);
        words.truncate(gap > longest / 2 ? gap : longest);
    }
    return words.endsWith('-') ? words.chopped(1) : words;
}

} // namespace vivalab::deck
