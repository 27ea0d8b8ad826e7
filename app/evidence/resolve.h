#pragma once

#include "app/deck/library.h"
#include "app/evidence/experiment.h"

namespace vivalab::evidence {

/// With a metric's name after it, the id of the chart of that metric along a sweep.
inline constexpr std::string_view sweepChartPrefix = "sweep:";

/// A simulated claim, ready to run.
struct ResolvedClaim {
    Experiment experiment;
    std::optional<Overrides> control;
    std::string chart; ///< The one that it opens with.
    std::vector<std::string> sliders;
};

/// Checks a simulated claim's names, values and cost against its demo. Gives nothing if that adds an error.
std::optional<ResolvedClaim> resolveClaim(const deck::Claim& claim, deck::Diagnostics& diagnostics);

/// Adds what is wrong with the card's simulated and recorded claims, without running them.
void checkClaims(const deck::Card& card, deck::Diagnostics& diagnostics);

/// deck::loadLibrary, plus the diagnostics of every simulated or recorded claim. A card whose claim cannot run can
/// still be read.
deck::Library loadCheckedLibrary(const QStringList& bundledPaths, const QStringList& userPaths);

/// These name the valid ids, and the nearest to `id`.
QString unknownDemoMessage(const QString& id);
QString unknownChartMessage(const engine::Demo& demo, const QString& id);

} // namespace vivalab::evidence
