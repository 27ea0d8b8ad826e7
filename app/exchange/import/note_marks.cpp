#include "app/exchange/import/note_marks.h"

#include "app/deck/card_writer.h"
#include "app/exchange/import/numbered_questions.h"
#include "app/exchange/import/rewriting.h"

#include <algorithm>

namespace vivalab::importing {
namespace {

using Kind = Line::Kind;

/// Longer lines are never marks, which bounds the cost of the patterns.
constexpr qsizetype longestTitle = 2000;

bool namesAnswer(const QString& title) {
    static const QRegularExpression name(
        "^(a|((click|tap)-(here-)?(to|for)-)?((show|see|reveal|view|expand)(-the)?-?)?(answer|solution)?)$");
    const QString words = deck::slug(title);
    return !words.isEmpty() && words.contains(name);
}

/// "**Example**" is a part of an answer, even among bold questions.
bool namesAnswerPart(const QString& title) {
    static const QRegularExpression name = caseless(
        R"(:$|^(examples?|notes?|tips?|pros|cons|(dis)?advantages|intuition|summary|key \w+|formula|code|hint|explanation)$)");
    return title.contains(name);
}

/// What follows a label, where "**Q: Why?**" leaves its closing stars behind.
QString afterLabel(const Match& match) {
    QString rest = match.captured("rest");
    if (const qsizetype stars = rest.indexOf(u"**"); match.captured("label").count(u"**") == 1 && stars >= 0) {
        rest.remove(stars, 2);
    }
    return rest.trimmed();
}

void markText(Line& line) {
    static const QString lead = R"(^ {0,3}(?:> ?)?(?:[-*+] +|(?<number>\d{1,4}[.)]) +)?)";
    static const QRegularExpression question = caseless(
        lead +
        R"((?<label>(?:\*\*)?(?:q|question)(?: ?\d{1,4}(?:\*\*)?[.):：]|(?:\*\*)? ?[:：]|\.(?=[ *]))(?:\*\*)?)(?<rest>.*))");
    static const QRegularExpression answer = caseless(
        R"(^\s*+(?:> ?)?(?:[-*+] +)?(?<label>(?:\*\*)?(?:(?:a|ans|answer)(?: ?\d{1,4}(?:\*\*)?[.):：]|(?:\*\*)? ?[:：])|ans(?:\*\*)?\.:?(?=[ *]|$))(?:\*\*)?)(?<rest>.*))");
    static const QRegularExpression sameLineAnswer(R"((?<=[?？]) ++(?:\*\*)?(?:A|Answer):(?:\*\*)?)");
    static const QRegularExpression bold(
        R"(^(?:[-*+] +|(?<number>\d{1,4}[.)]) +)?(\*\*|__)(?<title>(?:(?!\2).){1,2000}+)\2(?<mark>[?？]?)(?: *+[:–—]| -(?= ))?(?<rest>.*))");
    if (const Match asked = question.match(line.text); asked.hasMatch()) {
        const QString rest = afterLabel(asked);
        const Match split = sameLineAnswer.match(rest);
        line.kind = Kind::Question;
        setTitle(line, split.hasMatch() ? rest.left(split.capturedStart()) : rest);
        line.labelled = true;
        line.rest = split.hasMatch() ? rest.mid(split.capturedEnd()).trimmed() : QString();
    } else if (const Match answered = answer.match(line.text); answered.hasMatch()) {
        line.kind = Kind::Answer;
        line.rest = afterLabel(answered);
    } else if (const Match strong = bold.match(line.text); strong.hasMatch() && !line.text.contains(u"](#")) {
        line.numbered = strong.capturedLength("number") > 0;
        setTitle(line, strong.captured("title") + strong.captured("mark"));
        line.rest = strong.captured("rest").trimmed();
        const bool alone = line.rest.isEmpty() && !namesAnswerPart(line.title) && !line.text.endsWith(':') &&
                           (line.text.startsWith(u"**") || line.text.startsWith(u"__") || readsAsQuestion(line.title) ||
                            line.numbered);
        const bool asks = endsInQuestionMark(line.title) || (readsAsQuestion(line.title) && line.title.endsWith('.'));
        line.kind = namesAnswer(line.title) ? Kind::Answer : alone || asks ? Kind::Bold : Kind::Text;
    }
}

/// Brings the end of a bold question that wraps back onto its first line.
void joinWrappedBold(QList<Line>& lines) {
    static const QRegularExpression opens(R"(^(?:[-*+] +|\d{1,4}[.)] +)?\*\*\S)");
    static const QRegularExpression closes(R"([?？]\*\*|\*\*[?？])");
    const auto hasOneMark = [](const Line& line) { return line.kind == Kind::Text && line.text.count(u"**") == 1; };
    for (qsizetype at = 0; at + 1 < lines.size(); ++at) {
        QString& next = lines[at + 1].text;
        if (hasOneMark(lines[at]) && hasOneMark(lines[at + 1]) && lines[at].text.contains(opens)) {
            if (const Match end = closes.match(next); end.hasMatch()) {
                lines[at].text += ' ' + next.left(end.capturedEnd()).trimmed();
                next = next.mid(end.capturedEnd()).trimmed();
            }
        }
    }
}

/// In notes on attention, "Q: the queries" is a part of an answer.
void unmarkMatrices(QList<Line>& lines) {
    static const QRegularExpression keys(R"(^[-*+ ]*+[KRV]\**:)");
    Kind following = Kind::Text;
    bool amongLabels = false;
    QList<bool> answered(lines.size());
    for (qsizetype at = lines.size() - 1; at >= 0; --at) {
        answered[at] = following == Kind::Answer;
        const Kind kind = lines[at].kind;
        following = kind == Kind::Answer || kind == Kind::Question || kind == Kind::Heading ? kind : following;
    }
    for (qsizetype at = 0; at < lines.size(); ++at) {
        Line& line = lines[at];
        if (line.kind == Kind::Question && !readsAsQuestion(line.title) &&
            (lines.value(at + 1).text.contains(keys) || !(answered[at] || amongLabels))) {
            line.kind = Kind::Text;
        }
        amongLabels = line.kind == Kind::Question || (amongLabels && line.kind != Kind::Heading);
    }
}

/// A plain line is a question too, if it ends in a question mark and a marked answer follows.
void markPlainQuestions(QList<Line>& lines) {
    static const QRegularExpression bullet(R"(^ *+[-*+] )");
    bool awaitsAnswer = false;
    Line* previous = nullptr;
    for (Line& line : lines) {
        if (line.kind == Kind::Answer && !awaitsAnswer && previous && previous->kind == Kind::Text &&
            endsInQuestionMark(previous->text)) {
            previous->kind = Kind::Question;
            setTitle(*previous, QString(previous->text).remove(bullet));
        }
        awaitsAnswer = line.kind == Kind::Question || (line.kind == Kind::Heading && line.title.isEmpty()) ||
                       (awaitsAnswer && line.kind != Kind::Answer && line.kind != Kind::Heading);
        previous = line.text.isEmpty() && line.kind == Kind::Text ? previous : &line;
    }
}

} // namespace

const Line* findTitle(const QList<Line>& lines) {
    const auto first = std::ranges::find(lines, Kind::Heading, &Line::kind);
    const auto isPeer = [&](const Line& line) { return line.kind == Kind::Heading && line.level <= first->level; };
    return first != lines.end() && std::none_of(first + 1, lines.end(), isPeer) ? &*first : nullptr;
}

void setTitle(Line& line, QString title) {
    static const QRegularExpression wrapper = caseless(
        R"(</?(?:b|strong|i|em|h[1-6]|p|span)>|<a (?:name|id)=[^<>]*+>(?:</a>)?|<br ?/?>|\{#[\w-]++\}$|^\s*+#{1,6} )");
    static const QRegularExpression code("</?code>");
    static const QRegularExpression bold(R"(^(\*\*|__)((?:(?!\1).)++)\1$)");
    static const QRegularExpression number = caseless(
        R"(^(?:(?:q|question) ?#?\d{1,4}(?: ?[-–—:.)]|(?= |$))|(?:q|question) ?[:：]|q\.|question$|\(?#?\d{1,4}(?:\.\d{1,3})*+(?:\\?[.):]| [-–—])(?= |$)|\d{1,2}(?:\.\d{1,2})++(?= (?-i:[A-Z][a-z]))) *+)");
    if (title.size() > longestTitle) {
        line.title = title;
        return;
    }
    title = replacedOutsideCode(title, wrapper, [](const Match& /*match*/) { return QString(); });
    title = title.replace(code, "`").trimmed().replace(bold, "\\2");
    line.numbered = line.numbered || title.contains(number);
    line.labelled = title.contains(number) && title.startsWith('q', Qt::CaseInsensitive);
    line.title = title.remove(number).remove(number).replace(bold, "\\2").trimmed();
}

bool endsInQuestionMark(const QString& title) {
    static const QRegularExpression mark(
        R"([?？؟](?:[*_"”) ]|\([^()]*+\)|\[[^\[\]]*+\]|[^\x00-\x{2000}\p{L}]){0,12}$)");
    return title.right(100).contains(mark);
}

bool readsAsQuestion(const QString& title) {
    static const QRegularExpression opening = caseless(
        R"(^(what|why|how|when|where|which|who|explain|describe|compare|define|derive|prove|discuss|tell|walk|give|name|implement|mention|list(?! of)|write|state(?! of)|contrast)['’ ]\S)");
    return endsInQuestionMark(title) || title.contains(opening);
}

bool namesFilePart(const QString& title) {
    static const QStringList names =
        QString("contents table-of-contents table-of-content toc references resources further-reading license licence "
                "contributing contributors acknowledgements acknowledgments introduction about credits how-to-use")
            .split(' ');
    return names.contains(deck::slug(title));
}

void markQuestions(QList<Line>& lines) {
    joinWrappedBold(lines);
    for (Line& line : lines) {
        if (line.kind == Kind::Text && !line.text.isEmpty()) {
            markText(line);
        } else if (line.kind == Kind::Heading || line.kind == Kind::Summary) {
            setTitle(line, line.title);
            if (namesAnswer(line.title) && (line.kind == Kind::Summary || line.title.size() > 1)) {
                line.kind = Kind::Answer;
            } else if (line.kind == Kind::Summary && !line.title.isEmpty()) {
                line.text = "\n**" + line.title + "**\n";
            }
        }
    }
    unmarkMatrices(lines);
    markNumberedQuestions(lines);
    markPlainQuestions(lines);
}

} // namespace vivalab::importing
