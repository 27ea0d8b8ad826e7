#pragma once

#include "app/deck/library.h"
#include "app/render/text/prose_style.h"
#include "app/ui/open_claim.h"

#include <QCheckBox>
#include <QLayout>

#include <functional>

namespace vivalab::ui {

/// "Simulated", "Calculated", "Recorded" or "Cited".
QString kindOfClaim(const deck::Claim& claim);

/// The point, and the other designs that earn it, as Markdown.
QString withAlternatives(const deck::Point& point);

/// A line for a queue, as plain text. It never tells a debugging case's fault, nor an estimate's numbers.
QString promptOf(const deck::Library& library, const deck::Card& card);

/// The deck's title, the card's difficulty, and a mark if it has no claims.
QLayout* cardHeading(const deck::Library& library, const deck::Card& card);

/// Builds the widgets for the parts of one card, so that a card looks the same wherever it is shown.
class CardParts {
public:
    /// Without `openClaim`, claim links do nothing.
    explicit CardParts(deck::Card card, OpenClaim openClaim = {});

    const deck::Card& card() const { return *m_card; }

    QWidget* prose(const QString& markdown, render::ProseStyle style = {}) const;
    QWidget* question() const;
    QWidget* hint(int index) const;
    QWidget* bullet(const QString& markdown) const;

    /// The text toggles the box too.
    QWidget* tickable(QCheckBox* box, const QString& markdown) const;

    /// With its points as a list.
    QWidget* answer(const deck::Answer& answer) const;
    QWidget* ladder() const;

    /// What an attempt adds to a follow-up. Any may be null.
    struct Attempted {
        QWidget* ownWords;
        QWidget* marks;
        QWidget* rating;
    };
    QWidget* followUp(int index, const Attempted& attempted = {}) const;
    QWidget* redFlag(int index, QWidget* extra = nullptr) const;
    QWidget* claim(const deck::Claim& shown) const;
    QWidget* sources() const;

    /// A button that opens a claim; null if the card has no such claim.
    QWidget* evidenceLink(const QString& claimId) const;

private:
    std::function<void(const QString&)> claimOpener() const;

    std::shared_ptr<const deck::Card> m_card;
    OpenClaim m_openClaim;
};

/// What the candidate typed, shown as typed.
QWidget* ownAnswer(const QString& typed);

/// A title beside a button that opens an http(s) address.
QWidget* sourceLink(const deck::Source& source);

} // namespace vivalab::ui
