#include "app/exchange/import/numbered_questions.h"

#include "app/exchange/import/note_marks.h"
#include "app/exchange/import/note_text.h"
#include "app/exchange/import/rewriting.h"

#include <algorithm>

namespace vivalab::importing {
namespace {

using Kind = Line::Kind;

struct Item {
    int number = 0;
    bool bold = false; ///< Its number is.
    QString title;     ///< Empty if the line was a mark already.
    bool indentedBelow = false;
};

bool startsIndented(std::span<const Line> lines) {
    const auto first = std::ranges::find_if_not(lines, &QString::isEmpty, &Line::text);
    return first != lines.end() && (first->text.startsWith(u"  ") || first->text.startsWith('\t'));
}

class Numbering {
public:
    explicit Numbering(const Line* title) : m_title(title) {}

    void read(Line& line, std::span<const Line> below) {
        if (line.kind == Kind::Heading) {
            m_underTitle = &line == m_title;
            m_mayStart = !line.title.isEmpty() && !line.labelled && !readsAsQuestion(line.title);
            m_question = {};
        } else if (line.kind == Kind::Text || line.kind == Kind::Verbatim) {
            readText(line, below);
        } else if (line.kind != Kind::End) {
            readMark(line);
        }
    }

private:
    void readText(Line& line, std::span<const Line> below) {
        static const QRegularExpression numbered(
            R"(^(?|(\*\*)(\d{1,4})(?:[.)]\*\*|\*\*[.)])|()(\d{1,4})[.)]) ++(.{1,2000}+)$)");
        if (const Match match = numbered.match(line.text); match.hasMatch() && line.kind == Kind::Text) {
            const Item item{match.captured(2).toInt(), match.capturedLength(1) > 0, match.captured(3),
                            startsIndented(below)};
            if (starts(item) || continues(item)) {
                line = {.kind = Kind::Bold, .number = line.number, .text = line.text, .numbered = true};
                setTitle(line, item.title);
                follow(item);
                return;
            }
            m_inAnswer = item.bold == m_question.bold ? item.number : m_inAnswer;
        }
        // Text under the file's title introduces it, and under any other heading is an answer.
        m_mayStart = m_mayStart && (m_underTitle || isFiller(line));
    }

    void readMark(const Line& line) {
        static const QRegularExpression numbered(R"(^(\*\*)?(\d{1,4}))");
        const Match match = numbered.match(line.text);
        if (match.hasMatch() && (m_mayStart || m_question.number > 0 || readsAsQuestion(line.title))) {
            follow({.number = match.captured(2).toInt(), .bold = match.capturedLength(1) > 0});
        }
        m_mayStart = false;
    }

    bool starts(const Item& item) const {
        return m_mayStart && endsInQuestionMark(item.title) && (item.bold || item.indentedBelow);
    }

    bool continues(const Item& item) const {
        if (m_question.number == 0 || item.bold != m_question.bold ||
            (m_inAnswer > 0 && item.number == m_inAnswer + 1)) {
            return false;
        }
        // In a plain list, Markdown lets every item have the same number.
        const bool plainList = !item.bold && !m_question.title.isEmpty();
        return (plainList && item.indentedBelow) || (item.number > m_question.number && readsAsQuestion(item.title));
    }

    void follow(const Item& question) {
        m_question = question;
        m_inAnswer = 0;
        m_mayStart = false;
    }

    const Line* m_title;
    bool m_underTitle = true;
    bool m_mayStart = true;
    Item m_question;    ///< The last numbered one since a heading.
    int m_inAnswer = 0; ///< How far a list in its answer has counted.
};

} // namespace

void markNumberedQuestions(QList<Line>& lines) {
    const std::span<Line> all(lines.data(), lines.size());
    Numbering numbering(findTitle(lines));
    for (size_t at = 0; at < all.size(); ++at) {
        numbering.read(all[at], all.subspan(at + 1));
    }
}

} // namespace vivalab::importing
