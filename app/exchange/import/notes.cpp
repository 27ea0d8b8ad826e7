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

/// The test for the lines of a section that start a card or a group.
auto cardStartIn(Lines section) {
    const Lines own = upTo(section, isHeading);
    // A bold line that does not read as a question is one only in the company of others.
    const bool boldAsks = own.size() == section.size() || std::ranges::any_of(own, [](const Line& line) {
                              return line.kind == Kind::Bold && surelyAsks(line);
                          });
    return [boldAsks](const Line& line) {
        return is(line, {Kind::Heading, Kind::Summary, Kind::Question}) || (line.kind == Kind::Bold && boldAsks);
    };
}

/// Whether a mark inside another's answer is a card, or a group of cards, all the same.
bool standsAlone(const Line& mark, Lines body) {
    if (mark.kind == Kind::Question) {
        return mark.labelled && (!mark.rest.isEmpty() || std::ranges::count(body, Kind::Answer, &Line::kind) > 0);
    }
    return surelyAsks(mark) ||
           std::ranges::any_of(body, [](const Line& line) { return line.kind == Kind::Summary && surelyAsks(line); });
}

/// A quotation that starts with the question only frames the card.
QList<Line> unquoted(Lines body) {
    static const QRegularExpression quote("^ {0,3}> ?");
    QList<Line> lines(body.begin(), body.end());
    for (Line& line : lines) {
        if (!line.text.isEmpty() && !line.text.contains(quote)) {
            break;
        }
        line.text.remove(quote);
    }
    return lines;
}

/// Walks the outline, and decides of each heading or summary whether it asks a question or groups some.
class NotesReader {
public:
    explicit NotesReader(Source& source) : m_source(source), m_lines(readLines(source)), m_text(m_lines) {
        markQuestions(m_lines);
        m_title = findTitle(m_lines);
    }

    void read() { readSection(Lines(m_lines.constData(), m_lines.size())); }

private:
    void readSection(Lines lines) {
        const auto startsCard = cardStartIn(lines);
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
                addCards(mark, body);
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
            addCards(mark, own);
            body = body.subspan(own.size());
        } else if (const Lines text = upTo(body, cardStartIn(body)); &mark != m_title && !mark.title.isEmpty() &&
                                                                     !namesFilePart(mark.title) &&
                                                                     !std::ranges::all_of(text, isFiller)) {
            addCard(mark, text);
            body = body.subspan(text.size());
        }
        const bool isTopic = &mark != m_title && !namesFilePart(mark.title) && !readsAsQuestion(mark.title);
        m_sections.append(isTopic ? deck::slug(mark.title) : QString());
        readSection(body);
        m_sections.removeLast();
    }

    /// Adds the mark's card, then those that stand among the lines of its answer.
    void addCards(const Line& mark, Lines body) {
        QList<Line> answer;
        QList<Lines> others;
        bool answered = false;
        while (!body.empty()) {
            const Line& line = body.front();
            const bool mayPart = answered && !mark.title.isEmpty() && is(line, {Kind::Summary, Kind::Question});
            const Lines part = body.first(1 + (mayPart ? bodyOf(line, body.subspan(1)).size() : 0));
            if (mayPart && standsAlone(line, part.subspan(1))) {
                others.append(part);
            } else {
                std::ranges::copy(part, std::back_inserter(answer));
            }
            answered = answered || (line.kind == Kind::Answer ? !line.rest.isEmpty() : !isFiller(line));
            body = body.subspan(part.size());
        }
        addCard(mark, Lines(answer.constData(), answer.size()));
        for (const Lines other : others) {
            if (surelyAsks(other.front()) || m_sections.size() >= deepestSection) {
                addCard(other.front(), other.subspan(1));
            } else {
                readGroup(other.front(), other.subspan(1));
            }
        }
    }

    void addCard(const Line& mark, Lines body) {
        const QList<Line> bare = mark.text.trimmed().startsWith('>') ? unquoted(body) : QList<Line>();
        body = bare.isEmpty() ? body : Lines(bare.constData(), bare.size());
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
