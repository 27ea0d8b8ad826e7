#pragma once

#include "app/deck/claim.h"
#include "app/deck/roles.h"

#include <memory>

namespace vivalab::deck {

inline constexpr int defaultBasicsSeconds = 20;
inline constexpr int defaultSolidSeconds = 50;
inline constexpr int defaultFollowUpSeconds = 30;

/// The round of an interview that a card prepares for.
enum class Kind { Concept, Design, Estimate, Debug, Code, Project };

/// As `kind` names them, in the order of Kind.
const QStringList& kindNames();
const QString& kindName(Kind kind);

/// How a card is answered.
enum class Form { Spoken, Questions, Choice, Number, Diagnosis, Program };

struct Exercise;

struct Point {
    QString id;
    QString text;
    QString claim;
    QStringList also;         ///< The same point in other words, for the marker.
    QStringList alternatives; ///< Other good designs, each of which earns the point.
    QString card;             ///< The card behind a point of a design case.
};

struct Answer {
    int seconds = defaultBasicsSeconds;
    QString text;
    QList<Point> points;
};

/// What a candidate of one level adds: junior, mid, senior or staff.
struct Rung {
    QString level;
    QString text;
};

struct FollowUp {
    QString question;
    QString answer;
    int seconds = defaultFollowUpSeconds;
    QString claim;
    QList<Point> points;
    QString rung; ///< A level, if it is not the card's own but asks for that rung of its ladder.
};

struct RedFlag {
    QString id;
    QString text;
    QString correction;
    QString claim;
    QString sound; ///< Its true twin, for the quiz.
};

struct Source {
    QString title;
    QString url;
};

/// Text fields are Markdown with $…$ math.
struct Card {
    QString id;
    QString replaces; ///< The version of the bundled card of this id that it was copied from or compared with.
    QString question;
    QString difficulty; ///< easy, medium, hard or empty.
    std::optional<int> rank;
    QStringList tags;
    QStringList terms; ///< The names that an interviewer listens for.
    QStringList hints;
    Answer basics;
    std::optional<Answer> solid;
    QList<Rung> goDeeper; ///< From junior up.
    QString explainer;
    QList<FollowUp> followUps;
    QList<RedFlag> redFlags;
    QList<Claim> claims;
    QList<Source> sources;
    QStringList related; ///< Ids of cards on neighbouring topics.

    // An exercise fills the members above with a version of itself for reading.
    Kind kind = Kind::Concept;
    Form form = Form::Spoken;
    QString title;
    QStringList roles; ///< Empty for all.
    std::shared_ptr<const Exercise> exercise;
    QString parent; ///< For a part of a design case, the case's id.

    QString deck;       ///< The id of its deck.
    QString deckFolder; ///< The only folder from which its text may load images; empty if there is none.
    Location where;
    RoleWeights weights; ///< Its deck's.
    bool bundled = false;

    bool isConcept() const { return kind == Kind::Concept; }
    /// A project is the candidate's own, and travels as an ordinary card does.
    bool isSetExercise() const { return !isConcept() && kind != Kind::Project; }
    bool isPart() const { return !parent.isEmpty(); }
    bool isWholeCase() const { return kind == Kind::Design && !isPart(); }

    /// The id under which it is listed: for a part, its case's.
    const QString& listedId() const { return isPart() ? parent : id; }

    /// What a list calls it, in Markdown.
    const QString& heading() const { return title.isEmpty() ? question : title; }

    /// What `followUps` holds.
    QString followUpsTitle() const { return isWholeCase() ? "Stages" : "Follow-ups"; }

    /// Confines its recordings to a folder.
    void setRoot(const QString& folder);
    const Claim* findClaim(const QString& claimId) const;
};

} // namespace vivalab::deck
