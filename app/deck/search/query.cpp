#include "app/deck/search/query.h"

#include "app/deck/search/synonyms.h"
#include "app/deck/spelling.h"

#include <QRegularExpression>
#include <QSet>

namespace vivalab::deck {
namespace {

template <typename Visit>
void forEachWord(const QString& text, const Visit& visit) {
    const QString lower = text.toLower();
    const auto inWord = [](QChar each) { return each.isLetterOrNumber() || each.isMark(); };
    for (auto end = lower.begin(), start = end; (start = std::find_if(end, lower.end(), inWord)) != lower.end();) {
        end = std::find_if_not(start, lower.end(), inWord);
        visit(QString(start, end - start));
    }
}

bool isFiller(const QString& word) {
    static const QStringList fillers =
        QString(
            "a about an and are as at be between but by can could did difference do does explain for from how i if in "
            "is "
            "it its me my of on or s should so tell than that the their there this to use versus vs was we what when "
            "where which who why will with work works would you your")
            .split(' ');
    return fillers.contains(word);
}

QStringList inQuotes(QStringList phrases) {
    for (QString& phrase : phrases) {
        phrase = '"' + phrase + '"';
    }
    return phrases;
}

/// "batch norm" also stands for "batch normalization".
QStringList synonymPhrases(const QString& phrase) {
    QStringList phrases = inQuotes(synonymsOf(phrase));
    static const QRegularExpression lastWord(R"(( \w{4,}")$)");
    return phrases.replaceInStrings(lastWord, R"(\1*)");
}

QString anyOf(QStringList choices) {
    choices.removeDuplicates();
    return choices.isEmpty() ? QString() : '(' + choices.join(" OR ") + ')';
}

QString unstemmed(const QString& word) {
    return '0' + word + '0';
}

/// "generalization" and "generative" have one stem.
QString literalOf(const QStringList& words) {
    if (words.size() != 1) {
        return words.size() > 3 ? inQuotes({words.join(' ')}).front() : QString();
    }
    QStringList forms;
    for (const QString& word : spellingsOf(words.front())) {
        forms << unstemmed(word) << unstemmed(word.endsWith('s') ? word.chopped(1) : word + 's');
    }
    return synonymsOf(words.front()).isEmpty() ? anyOf(inQuotes(forms)) : QString();
}

/// For each word, the phrases that will do for it. Each word of "mixture of experts" is also found by "MoE".
QList<QStringList> choicesFor(const QStringList& words) {
    constexpr qsizetype longestPhrase = 5;
    QList<QStringList> choices;
    for (const QString& word : words) {
        choices << inQuotes(spellingsOf(word));
    }
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype last = first; last < std::min(words.size(), first + longestPhrase); ++last) {
            const QStringList synonyms = synonymPhrases(words.sliced(first, last + 1 - first).join(' '));
            for (qsizetype index = first; index <= last; ++index) {
                choices[index] << synonyms;
            }
        }
    }
    return choices;
}

} // namespace

QString withWordBreaks(QString text) {
    static const QRegularExpression unspaced(R"(([\x{3040}-\x{30ff}\x{3400}-\x{9fff}]))");
    return text.replace(unspaced, wordBreak + QString(R"(\1)") + wordBreak);
}

QString WrittenWords::add(const QString& text) {
    QSet<QString> distinct;
    forEachWord(text, [&](const QString& word) { distinct << word; });
    QString spelled;
    for (const QString& word : std::as_const(distinct)) {
        ++m_counts[word];
        spelled += unstemmed(word) + ' ';
    }
    return spelled;
}

QStringList WrittenWords::completions(const QString& start) const {
    constexpr std::size_t most = 8;
    const QStringList starts = spellingsOf(start);
    std::vector<std::pair<int, QString>> found;
    for (const auto& [word, count] : m_counts.asKeyValueRange()) {
        const auto begins = [&, &whole = word](const QString& each) {
            return whole.size() > each.size() && whole.startsWith(each);
        };
        if (std::ranges::any_of(starts, begins) && !isFiller(word)) {
            found.emplace_back(-count, word);
        }
    }
    std::ranges::sort(found);
    QStringList words;
    for (const auto& [order, word] : std::span(found).first(std::min(most, found.size()))) {
        words << word;
    }
    return words;
}

Query parseQuery(const QString& typed, const WrittenWords& written) {
    constexpr qsizetype mostCharacters = 300;
    QStringList words;
    forEachWord(withWordBreaks(typed.left(mostCharacters)), [&](const QString& word) { words << word; });
    const bool onlyFiller = std::ranges::all_of(words, isFiller);
    const QList<QStringList> choices = choicesFor(words);
    QStringList whole;
    QStringList completed;
    QStringList phrases;
    const qsizetype firstKept = onlyFiller ? 0 : std::ranges::find_if_not(words, isFiller) - words.begin();
    qsizetype previous = -1;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        if (isFiller(word) && !onlyFiller) {
            continue;
        }
        // "em" and "gan" are whole, however many words start so.
        const bool unfinished = synonymsOf(word).isEmpty() && (index + 1 == words.size() || !written.has(word));
        whole << anyOf(choices[index]);
        completed << anyOf(choices[index] + inQuotes(unfinished ? written.completions(word) : QStringList()));
        if (const qsizetype before = std::exchange(previous, index); before >= 0) {
            phrases << spellingsOf(words.sliced(before, index + 1 - before).join(' '));
        }
    }
    whole.removeDuplicates();
    completed.removeDuplicates();
    return {.literal = literalOf(words),
            .whole = whole.join(" AND "),
            .completed = completed == whole ? QString() : completed.join(" AND "),
            .any = anyOf(completed),
            .anyWhole = anyOf(whole),
            .phrases = anyOf(inQuotes(phrases)),
            .first = '"' + words.value(firstKept) + '"',
            .sentence = whole.size() > 2 && words.size() > whole.size() + 1,
            .wordCount = whole.size()};
}

} // namespace vivalab::deck
