#include "app/exchange/reviews/reviews.h"

#include "app/common/counting.h"
#include "app/exchange/apkg/names.h"
#include "app/exchange/apkg/source_mark.h"
#include "app/exchange/import/steps.h"
#include "app/exchange/import/table.h"
#include "app/study/store/error.h"

#include <QRegularExpression>

#include <set>

namespace vivalab::apkg {
namespace {

using study::Grade;

constexpr qint64 minuteMs = 60'000;
/// Hours, since a day depends on the time zone.
constexpr qint64 freshInMindMs = 12 * 60 * minuteMs;

struct Attempt {
    qint64 atMs = 0;
    Grade grade = Grade::Again;
    bool preview = false;
    qint64 ordinal = 0;
    bool justShown = false; ///< Another card of the note has just shown the answer.
    qint64 lastMs = 0;      ///< Of a pass of several gaps, when the last was passed.

    bool passed() const { return grade >= Grade::Good; }
    bool saysNothing() const { return (preview && grade != Grade::Again) || (justShown && passed()); }
};

QList<Attempt> attemptsAt(const Note& note) {
    QList<Attempt> attempts;
    for (const Card& card : note.cards) {
        for (const Answer& answer : card.answers) {
            attempts.append({answer.atMs, static_cast<Grade>(answer.button), answer.preview, card.ordinal});
        }
    }
    std::ranges::sort(attempts, {}, &Attempt::atMs);
    qint64 freshUntilMs = 0;
    for (qsizetype i = 1; i < attempts.size(); ++i) {
        if (attempts[i].ordinal != attempts[i - 1].ordinal) {
            freshUntilMs = attempts[i - 1].atMs + freshInMindMs;
        }
        attempts[i].justShown = attempts[i].atMs < freshUntilMs;
    }
    return attempts;
}

/// Only a note's first card asks our question.
QList<Attempt> ofFirstCard(QList<Attempt> attempts) {
    attempts.removeIf([](const Attempt& attempt) { return attempt.ordinal != 0 || attempt.saysNothing(); });
    return attempts;
}

/// Our card hides all the gaps that Anki asks one by one. Failing any fails it. Passing them all is one pass, as early
/// and as low as the earliest and lowest of them.
QList<Attempt> ofAllGaps(const QList<Attempt>& attempts, QList<Card> gaps) {
    std::ranges::sort(gaps, {}, &Card::madeMs);
    QList<Attempt> kept;
    std::set<qint64> existing;
    QHash<qint64, Attempt> passes;
    auto next = gaps.cbegin();
    for (const Attempt& attempt : attempts) {
        // A gap that was added later must not change what earlier answers gave.
        for (; next != gaps.cend() && next->madeMs - minuteMs <= std::max(attempt.atMs, gaps.first().madeMs); ++next) {
            existing.insert(next->ordinal);
        }
        existing.insert(attempt.ordinal);
        if (attempt.saysNothing()) {
            continue;
        }
        if (!attempt.passed()) {
            kept << attempt;
            passes.clear();
        } else if (passes.insert(attempt.ordinal, attempt); passes.size() == std::ssize(existing)) {
            const QList<Attempt> all = std::exchange(passes, {}).values();
            kept.append({.atMs = std::ranges::min(all, {}, &Attempt::atMs).atMs,
                         .grade = std::ranges::min(all, {}, &Attempt::grade).grade,
                         .lastMs = attempt.atMs});
        }
    }
    return kept;
}

struct Subject {
    QString id;
    bool exercise = false; ///< Its note is a worked example to read, and not the exercise.
    bool turned = false;   ///< Its note asks something else.
};

/// A note that was exported names its card, even one of a deck that is not loaded. A copy of the note has another guid.
std::optional<Subject> exportedAs(const Note& note, const KnownCards& known) {
    if (const deck::Card* card = known.find(note.guid); card && digest(card->id.toUtf8()) == note.guid) {
        return Subject{card->id, card->isSetExercise()};
    }
    QStringList fields = note.fields();
    const std::optional<Marked> marked = takeSourceMark(fields);
    return marked && digest(marked->id.toUtf8()) == note.guid ? std::optional(Subject{marked->id, !marked->card})
                                                              : std::nullopt;
}

/// The share of their words and signs that two texts have in common.
double likeness(const QString& first, const QString& second) {
    const auto wordsIn = [](const QString& text) {
        static const QRegularExpression word(R"(\w++|\S)", QRegularExpression::UseUnicodePropertiesOption);
        QSet<QString> words;
        for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
            words << match.captured().toLower();
        }
        return words;
    };
    const QSet<QString> ones = wordsIn(first);
    const QSet<QString> others = wordsIn(second);
    return double(QSet(ones).intersect(others).size()) / double(qMax<qsizetype>(1, QSet(ones).unite(others).size()));
}

/// Whether a card was made from other fields than its note asks. It may have been reworded since.
bool isTurned(const deck::Card& card, const deck::Card& note) {
    const double asked = likeness(card.question, note.question);
    const QStringList others = note.explainer.split("\n\n") + note.hints +
                               QStringList{note.basics.text, note.explainer, note.solid ? note.solid->text : ""};
    const auto isCloser = [&](const QString& other) {
        return other == card.question || likeness(card.question, other) > asked;
    };
    return card.question != note.question &&
           (note.question.isEmpty() || std::ranges::any_of(others, isCloser) ||
            likeness(card.basics.text, note.question) > likeness(card.basics.text, note.basics.text));
}

/// By guid, for the notes that have been answered. Anki's own are matched as an import does: by id, or else by content.
QHash<QString, Subject> subjectsOf(const Collection& collection, const QList<deck::Card>& cards) {
    const KnownCards known(cards);
    QHash<QString, Subject> subjects;
    Collection foreign{.types = collection.types};
    for (const Note& note : collection.notes) {
        if (std::ranges::all_of(note.cards, &QList<Answer>::isEmpty, &Card::answers)) {
            continue;
        }
        if (const std::optional<Subject> subject = exportedAs(note, known)) {
            subjects.insert(note.guid, *subject);
        } else {
            foreign.notes << note;
        }
    }
    importing::Source source;
    importing::readAnkiCollection(foreign, source);
    QList<deck::Card> asked(foreign.notes.size());
    for (const deck::Card& card : std::as_const(source.cards)) {
        asked[card.where.line - 1] = card;
    }
    QHash<QString, const deck::Card*> byContent;
    for (const deck::Card& card : cards) {
        byContent.insert(importing::contentOf(card), &card);
    }
    for (qsizetype i = 0; i < asked.size(); ++i) {
        const QString& guid = foreign.notes[i].guid;
        const deck::Card* byId = known.find(guid);
        if (const deck::Card* card = byId ? byId : byContent.value(importing::contentOf(asked[i]))) {
            subjects.insert(guid, {card->id, card->isSetExercise(), isTurned(*card, asked[i])});
        }
    }
    return subjects;
}

} // namespace

QString Reviews::remarks() const {
    QString text;
    if (unknown > 0) {
        text += " Left out " + vivalab::counted(unknown, "review") + " of notes that are not among your cards.";
    }
    if (turned > 0) {
        text += " Left out " + vivalab::counted(turned, "review") +
                " of notes that ask another question than your cards, as when fields are swapped.";
    }
    if (leftOut > turned) {
        text += " Left out " + vivalab::counted(leftOut - turned, "review") +
                " of reversed cards, single gaps, previews or exercises, or made just after seeing the answer.";
    }
    if (text.isEmpty() && counted.isEmpty()) {
        text = " The package has no reviews: export it with 'Include scheduling information'.";
    }
    return text;
}

Reviews reviewsOf(const Collection& collection, const QList<deck::Card>& cards) {
    const QHash<QString, Subject> subjects = subjectsOf(collection, cards);
    Reviews reviews;
    for (const Note& note : collection.notes) {
        const QList<Attempt> attempts = attemptsAt(note);
        const auto card = subjects.constFind(note.guid);
        if (card == subjects.cend()) {
            reviews.unknown += static_cast<int>(attempts.size());
            continue;
        }
        const bool cloze = collection.types.value(note.type).cloze;
        const QList<Attempt> kept = card->exercise || card->turned ? QList<Attempt>()
                                    : cloze                        ? ofAllGaps(attempts, note.cards)
                                                                   : ofFirstCard(attempts);
        reviews.turned += card->turned ? static_cast<int>(attempts.size()) : 0;
        reviews.leftOut += static_cast<int>(attempts.size() - kept.size());
        // Anki's times stay out: a few seconds of silent recall would set the pace of spoken practice.
        for (const Attempt& attempt : kept) {
            const study::Moment at = study::Moment::of(QDateTime::fromMSecsSinceEpoch(attempt.atMs));
            reviews.counted.append({.card = card->id, .entry = {at, attempt.grade}, .mode = ankiMode});
            if (cloze && note.cards.size() > 1) {
                reviews.counted.last().unknown.insert("gaps_until",
                                                      std::max(attempt.atMs, attempt.lastMs) + freshInMindMs);
            }
        }
    }
    return reviews;
}

Reviews readReviews(const QString& path, const QList<deck::Card>& cards) {
    const auto failure = [&](const char* cause) {
        return study::StoreError(study::StoreError::Kind::BadInput,
                                 "nothing was imported from " + path + ": " + QString::fromUtf8(cause));
    };
    try {
        Archive archive(path);
        return reviewsOf(readCollection(archive), cards);
    } catch (const Refusal& refusal) {
        throw failure(refusal.what());
    } catch (const importing::Refusal& refusal) {
        throw failure(refusal.what());
    }
}

} // namespace vivalab::apkg
