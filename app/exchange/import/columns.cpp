#include "app/exchange/import/columns.h"

#include "app/deck/card_writer.h"

#include <QHash>

#include <algorithm>

namespace vivalab::importing {
namespace {

Role roleOf(const QString& name) {
    static const QHash<QString, Role> roles = [] {
        const std::initializer_list<std::pair<Role, QString>> names{
            {Role::Question, "question questions q front frontside prompt term questiontext interviewquestion frage "
                             "vorderseite pregunta pergunta domanda recto вопрос 问题 質問 질문"},
            {Role::Answer,
             "answer answers a back backside basics definition response solution answertext modelanswer "
             "shortanswer antwort ruckseite respuesta resposta risposta reponse verso ответ 答案 回答 답변"},
            {Role::Solid, "solid longanswer fullanswer detailedanswer"},
            {Role::Explainer, "explainer explanation notes note extra backextra details"},
            {Role::Hint, "hint hints"},
            {Role::Tags, "tags tag labels keywords"},
            {Role::Topic, "topic topics category subject section chapter deck"},
            {Role::Difficulty, "difficulty level"},
            {Role::Id, "id cardid"},
            {Role::Guid, "guid"},
            {Role::Number, "no nr num number"}};
        QHash<QString, Role> all;
        for (const auto& [role, words] : names) {
            for (const QString& word : words.split(' ')) {
                all.insert(word, role);
            }
        }
        return all;
    }();
    return name == u"#" ? Role::Number : roles.value(deck::slug(name).remove('-'), Role::Extra);
}

bool isNumber(const QString& cell) {
    return std::ranges::all_of(cell, [](QChar c) { return c.isDigit() || c == '.'; });
}

/// Whether a column holds nothing, or row numbers, in a table that has a question and an answer after it.
bool isMargin(const QList<Record>& sample, qsizetype column) {
    return usualWidth(sample) > column + 2 && std::ranges::all_of(sample, [&](const Record& record) {
               return record.cells.size() <= column + 1 || isNumber(record.cells[column]);
           });
}

/// Higher for rows of equal width, and lower for what suggests that the separator is only punctuation.
int tableScore(const QList<Record>& sample) {
    constexpr int namedColumns = 1000;
    const qsizetype width = usualWidth(sample);
    int score = findHeader(sample).header.line > 0 ? namedColumns : 0;
    for (const Record& record : sample) {
        if (record.cells.size() > 1) {
            score += (record.cells.size() == width ? 5 : 4) + (record.cells.first().endsWith('?') ? 2 : 0) -
                     (record.spaced ? 3 : 0) - (record.openQuote ? 3 : 0);
        }
    }
    return width == 0 ? std::numeric_limits<int>::min() : score;
}

} // namespace

qsizetype Columns::find(Role role) const {
    const auto found = std::ranges::find(list, role, &Column::role);
    return found == list.end() ? -1 : found - list.begin();
}

bool Columns::areOurs() const {
    return std::ranges::all_of(QStringList{"id", "question", "basics", "solid"},
                               [&](const QString& name) { return header.cells.contains(name, Qt::CaseInsensitive); });
}

void Columns::assignByPosition(const QList<Record>& sample, Source& source) {
    const bool unnamed = find(Role::Question) < 0 && find(Role::Answer) < 0;
    for (const auto& [role, name] : {std::pair{Role::Question, "question"}, {Role::Answer, "answer"}}) {
        if (find(role) >= 0) {
            continue;
        }
        for (qsizetype column = 0; find(role) < 0; ++column) {
            list.resize(std::max(list.size(), column + 1));
            if (list[column].role == Role::Extra) {
                list[column].role = role == Role::Question && isMargin(sample, column) ? Role::Number : role;
            }
        }
        if (header.line > 0) {
            source.warn(header.line,
                        QString("no column is named '%1', so column %2 is taken for it").arg(name).arg(find(role) + 1));
        }
    }
    const auto asking = [&](Role role) {
        return std::ranges::count_if(
            sample, [&](const Record& record) { return record.cells.value(find(role)).endsWith('?'); });
    };
    if (unnamed && asking(Role::Question) == 0 && asking(Role::Answer) * 2 > sample.size()) {
        std::swap(list[find(Role::Question)].role, list[find(Role::Answer)].role);
        source.warn(sample.first().line, QString("the questions seem to be in column %1; add a header if they are not")
                                             .arg(find(Role::Question) + 1));
    }
}

Columns columnsNamed(const QStringList& names) {
    Columns columns;
    for (const QString& name : names) {
        const Role role = roleOf(name);
        const bool repeats = role == Role::Tags || role == Role::Topic || role == Role::Explainer;
        columns.list.append({repeats || columns.find(role) < 0 ? role : Role::Extra, name});
    }
    // "My answer" is the answer only where no column has a plainer name for it.
    static const QRegularExpression qualifier("^(?:(?:my|your|our|the|interview|ml|sample|suggested|correct|expected|"
                                              "ideal|best|reference)-)++(?=question|answer)");
    for (Column& column : columns.list) {
        const Role role = column.role == Role::Extra ? roleOf(deck::slug(column.name).remove(qualifier)) : Role::Extra;
        if ((role == Role::Question || role == Role::Answer) && columns.find(role) < 0) {
            column.role = role;
        }
    }
    return columns;
}

Columns findHeader(const QList<Record>& sample) {
    constexpr qsizetype mostTitleRows = 10;
    Columns partly;
    bool first = true;
    for (const Record& record : sample.mid(0, mostTitleRows)) {
        Columns columns = columnsNamed(record.cells);
        columns.header = record;
        if (columns.find(Role::Question) >= 0 && columns.find(Role::Answer) >= 0) {
            return columns;
        }
        // One known name is enough in the first full row, unless it could be a card's own text, such as "A".
        const auto isPlainName = [](const QString& cell) {
            return QStringList{"question", "answer"}.contains(cell.toLower());
        };
        const bool numbersRows = record.cells.size() > 2 && record.cells.first() == u"#";
        if (record.cells.size() > 1 && std::exchange(first, false) &&
            (numbersRows || std::ranges::any_of(record.cells, isPlainName))) {
            partly = columns;
        }
    }
    return partly;
}

QChar guessSeparator(QStringView text) {
    // Ties go to the one that is rarest in prose.
    return std::ranges::max({u'\t', u';', u','}, {},
                            [&](char16_t separator) { return tableScore(sampleRecords(text, separator)); });
}

} // namespace vivalab::importing
