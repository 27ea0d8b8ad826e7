#pragma once

#include "app/authoring/inspection.h"
#include "app/evidence/live_experiment.h"

namespace vivalab::authoring {

/// The metrics of a complete run that a claim can be made on: those that came out finite.
QList<const engine::MetricSpec*> claimableMetrics(const evidence::Snapshot& run);

/// A complete run as one item of `claims`. Its band is a placeholder around what was measured, and a comment says so.
/// An arm that the run is compared with becomes the control if it leaves that band.
QString claimText(const evidence::Snapshot& run, const engine::MetricSpec& metric);

/// The text with the claim added to the card at that line, under an id that the card does not use yet. Nothing else in
/// it changes. Gives nothing if the text has an error, or the card is written so that lines cannot be added to it.
std::optional<QString> withClaim(const QString& text, int line, const QString& claim);

} // namespace vivalab::authoring
