#include "app/deck/card_writer.h"
#include "app/exchange/import/formats.h"
#include "app/exchange/import/note_marks.h"
#include "app/exchange/import/note_text.h"

#include <algorithm>

namespace vivalab::importing {
namespace {

using Kind = Line::Kind;
using Lines = std::span<const Line>;

constexpr qsizetype deepestSection = 16;

bool is(const Line& line, std::initializer_list<Kind> kinds) {
    return std::ranges::find(kinds, line.kind) != kinds.end();
}

template <typename Test>
Lines upTo(Lines lines, const Test& test) {
    return lines.first(std::ranges::find_if(lines, test) - lines.begin());
}

/// A mark that is a question wherever it stands.
bool surelyAsks(const Line& line) {
    return line.kind == Kind::Question ||
           (is(line, {Kind::Heading, Kind::Summary, Kind::Bold}) && (line.labelled || readsAsQuestion(line.title)));
}

bool isHeading(const Line& line) {
    return line.kind == Kind::Heading;
}

/// Walks the outline, and decides of each heading or summary whether it asks a question or groups some.
class NotesReader {
public:
    explicit NotesReader(Source& source) : m_source(source), m_lines(readLines(source)), m_text(m_lines) {
        markQuestions(m_lines);
        const auto first = std::ranges::find_if(m_lines, isHeading);
        const auto isPeer = [&](const Line& line) { return isHeading(line) && line.level <= first->level; };
        if (first != m_lines.end() && std::ranges::none_of(first + 1, m_lines.end(), isPeer)) {
            m_title = &*first;
        }
    }

    void read() { readSection(Lines(m_lines.constData(), m_lines.size())); }

private:
    void readSection(Lines lines) {
        const Lines own = upTo(lines, isHeading);
        // A bold line that does not read as a question is one only in the company of others.
        const bool boldAsks = own.size() == lines.size() || std::ranges::any_of(own, [](const Line& line) {
                                  return line.kind == Kind::Bold && surelyAsks(line);
                              });
        const auto startsCard = [&](const Line& line) {
            return is(line, {Kind::Heading, Kind::Summary, Kind::Question}) || (line.kind == Kind::Bold && boldAsks);
        };
        while (!lines.empty()) {
            const Line& mark = lines.front();
            m_source.progress.at(&mark - m_lines.constData(), m_lines.size());
            if (!startsCard(mark)) {
                const Lines stray = upTo(lines, startsCard);
                skip(stray);
                lines = lines.subspan(stray.size());
                continue;
            }
            const Lines body = bodyOf(mark, lines.subspan(1));
            if (is(mark, {Kind::Heading, Kind::Summary}) && m_sections.size() < deepestSection && groups(mark, body)) {
                readGroup(mark, body);
            } else {
                addCard(mark, body);
            }
            lines = lines.subspan(1 + body.size());
        }
    }

    Lines bodyOf(const Line& mark, Lines rest) const {
        if (mark.kind == Kind::Heading) {
            return upTo(rest, [&](const Line& line) { return isHeading(line) && line.level <= mark.level; });
        }
        if (mark.kind == Kind::Summary && mark.end > 0) {
            return rest.first(std::min<size_t>(m_lines.constData() + mark.end - rest.data(), rest.size()));
        }
        return upTo(rest, [&](const Line& line) {
            if (line.kind == Kind::Bold && mark.kind == Kind::Bold) {
                // A point in a list, under a question that is not in one, belongs to the answer.
                const auto listed = [](const Line& bold) {
                    return !bold.text.startsWith(u"**") && !bold.text.startsWith(u"__");
                };
                return (surelyAsks(line) && (!listed(line) || listed(mark) || line.numbered)) ||
                       (listed(line) == listed(mark) && line.numbered == mark.numbered &&
                        (line.numbered || !surelyAsks(mark)));
            }
            return is(line, {Kind::Heading, Kind::Question}) ||
                   (line.kind == Kind::Summary && mark.kind == Kind::Summary) ||
                   (surelyAsks(line) && (line.kind == Kind::Summary || line.rest.isEmpty()));
        });
    }

    bool groups(const Line& mark, Lines body) const {
        const Lines own = upTo(body, [](const Line& line) {
            return is(line, {Kind::Heading, Kind::Summary, Kind::Question, Kind::Bold});
        });
        const bool speaks = !std::ranges::all_of(own, isFiller);
        const auto has = [&](const auto& test) { return std::ranges::any_of(body, test); };
        const bool asksBelow = has([](const Line& line) { return isHeading(line) && surelyAsks(line); });
        if (namesFilePart(mark.title)) {
            return true;
        }
        const Lines said = body.subspan(upTo(body, std::not_fn(isFiller)).size());
        if (!mark.title.isEmpty() && (mark.labelled || (!said.empty() && said.front().kind == Kind::Answer))) {
            return false;
        }
        if (readsAsQuestion(mark.title)) {
            return (asksBelow && (&mark == m_title || !speaks)) ||
                   (!speaks && !endsInQuestionMark(mark.title) && has(surelyAsks));
        }
        if (mark.title.isEmpty()) {
            return !speaks && has(surelyAsks);
        }
        const bool numberedBelow = has([](const Line& line) { return line.numbered && line.kind != Kind::Text; });
        if (mark.numbered && !numberedBelow && &mark != m_title) {
            return !speaks && has(surelyAsks);
        }
        const bool marksBelow = has([&](const Line& line) {
            return is(line, {Kind::Heading, Kind::Summary}) ||
                   (line.kind == Kind::Bold && (&mark == m_title || line.numbered));
        });
        return has(surelyAsks) || (marksBelow && mark.kind == Kind::Heading && (!speaks || &mark == m_title));
    }

    void readGroup(const Line& mark, Lines body) {
        if (const Lines own = upTo(body, isHeading); endsInQuestionMark(mark.title)) {
            addCard(mark, own);
            body = body.subspan(own.size());
        }
        const bool isTopic = &mark != m_title && !namesFilePart(mark.title) && !readsAsQuestion(mark.title);
        m_sections.append(isTopic ? deck::slug(mark.title) : QString());
        readSection(body);
        m_sections.removeLast();
    }

    void addCard(const Line& mark, Lines body) {
        qsizetype characters = mark.title.size() + mark.rest.size();
        for (const Line& line : body) {
            characters += line.text.size() + 1;
        }
        if (!m_source.admits(mark.number, characters)) {
            return;
        }
        const auto isEntry = [](const Line& line) { return isFiller(line) || isContentsEntry(line); };
        if (mark.rest.isEmpty() && !std::ranges::all_of(body, isFiller) && std::ranges::all_of(body, isEntry)) {
            skip(body);
            return;
        }
        // The question runs on to a marked answer, if it has a label or only a number, and otherwise is the mark alone.
        Lines asked = upTo(body, [](const Line& line) { return line.kind == Kind::Answer; });
        const bool runsOn = mark.kind == Kind::Question || mark.title.isEmpty();
        QString start = mark.rest;
        if (start.isEmpty() && asked.size() < body.size() && (runsOn || std::ranges::all_of(asked, isFiller))) {
            start = body[asked.size()].rest;
            body = body.subspan(asked.size() + 1);
        } else {
            const size_t blanks = upTo(body, std::not_fn(isFiller)).size();
            asked = body.first(mark.title.isEmpty() ? blanks + upTo(body.subspan(blanks), isFiller).size() : 0);
            body = body.subspan(asked.size());
        }
        m_source.add(
            {.question = m_text.of(mark.title, asked), .tags = m_sections, .basics = {.text = m_text.of(start, body)}},
            mark.number);
    }

    void skip(Lines lines) {
        if (const auto first = std::ranges::find_if_not(lines, isFiller); first != lines.end()) {
            const int count = std::find_if_not(lines.rbegin(), lines.rend(), isFiller)->number - first->number + 1;
            const QString extent = count > 1 ? QString(" (%1 lines)").arg(count) : QString();
            m_source.warn(first->number, isContentsEntry(*first) ? "skipped: a list of contents" + extent
                                                                 : "skipped: " + deck::quote(first->text) +
                                                                       " is under no question" + extent);
        }
    }

    Source& m_source;
    QList<Line> m_lines;
    NoteText m_text;
    const Line* m_title = nullptr; ///< The heading that all the others are under.
    QStringList m_sections;
};

} // namespace

void readNotes(Source& source) {
    NotesReader(source).read();
}

} // namespace vivalab::importing
