#include "app/study/practice/case_debrief.h"

#include "app/deck/exercises/design.h"

namespace vivalab::study {
namespace {

CaseDebrief::Part partDebrief(const deck::Card& part, const Review& review) {
    CaseDebrief::Part result{part.title, review.entry.time, review.entry.limit, part.basics.points, part.redFlags};
    result.missed.removeIf([&](const deck::Point& point) {
        const auto logged = std::ranges::find(review.points, stableKey(point), &PointResult::key);
        return logged == review.points.end() || logged->made || review.marking.isOpen(logged->key);
    });
    result.said.removeIf([&](const deck::RedFlag& flag) { return !review.redFlagsSaid.contains(stableKey(flag)); });
    for (const FollowUpAttempt& given : review.followUps) {
        const auto twist = std::ranges::find(part.followUps, given.question, &deck::FollowUp::question);
        if (twist == part.followUps.end()) {
            continue;
        }
        result.time += given.time;
        result.limit += timeAllowed(twist->seconds, given.typed);
        std::ranges::copy_if(twist->points, std::back_inserter(result.missed), [&](const deck::Point& point) {
            return given.answeredWell == false && !given.points.value(stableKey(point)) &&
                   !given.marking.isOpen(stableKey(point));
        });
    }
    return result;
}

} // namespace

QList<CaseDebrief> debriefCases(const QList<Outcome>& outcomes, Workspace& workspace) {
    QList<CaseDebrief> debriefs;
    QSet<QString> done;
    for (const Outcome& outcome : outcomes) {
        const deck::Card* whole = workspace.library().findCard(outcome.card.parent);
        if (whole == nullptr || whole->kind != deck::Kind::Design || done.contains(whole->id)) {
            continue;
        }
        done << whole->id;
        const QList<deck::Card> parts = deck::partsOf(*whole);
        const CardHistory* opening = outcome.turn.wholeCase ? workspace.history().find(parts.first().id) : nullptr;
        const qint64 since =
            std::min(outcome.review.entry.at.utcMs, opening ? opening->entries.last().at.utcMs : INT64_MAX);
        CaseDebrief debrief{*whole, true};
        for (const deck::Card& part : parts) {
            const QList<Review> reviews = workspace.reviewsOf(part.id).value;
            debrief.whole = debrief.whole && !reviews.isEmpty();
            if (!reviews.isEmpty() && reviews.last().entry.at.utcMs >= since) {
                debrief.parts << partDebrief(part, reviews.last());
                std::ranges::transform(debrief.parts.last().missed, std::back_inserter(debrief.cardsBehind),
                                       &deck::Point::card);
            }
        }
        // In a whole case, parts may have been skipped on the way to its end.
        debrief.whole = debrief.whole || (outcome.turn.wholeCase && !debrief.parts.isEmpty() &&
                                          debrief.parts.last().title == parts.last().title);
        debrief.cardsBehind.removeDuplicates();
        debrief.cardsBehind.removeIf([&](const QString& id) { return workspace.library().findCard(id) == nullptr; });
        debriefs << debrief;
    }
    return debriefs;
}

} // namespace vivalab::study
