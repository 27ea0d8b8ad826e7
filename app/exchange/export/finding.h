#pragma once

#include "app/deck/claim.h"
#include "app/evidence/live_experiment.h"
#include "app/render/chart/plot.h"

namespace vivalab::exchange {

enum class Standing { Holds, Fails, NoVerdict, NotTested, Recorded, Cited };

/// What came of running a claim, or of reading its recording.
struct Finding {
    deck::Claim claim;
    Standing standing = Standing::NotTested;
    QStringList details; ///< Plain text.
    std::optional<render::Plot> plot;

    QString headline() const;
    /// The evidence that the claim names went against it, or could not be had.
    bool inDoubt() const;
};

/// Examines one claim at a time, in the background. The event loop must run meanwhile.
class Examiner {
public:
    void start(const deck::Claim& claim);
    bool running() const { return m_live.running(); }
    double progress() const { return running() ? m_live.result().progress : 1; }

    /// Of the claim last started, once it has stopped running.
    Finding finding() const;

private:
    deck::Claim m_claim;
    std::optional<std::string> m_chart; ///< Set if the claim's experiment was started.
    evidence::LiveExperiment m_live;
};

} // namespace vivalab::exchange
