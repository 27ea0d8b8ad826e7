#include "app/exchange/export/examiner.h"

#include "app/common/system.h"
#include "app/evidence/reading.h"
#include "app/evidence/recorded.h"
#include "app/evidence/resolve.h"
#include "app/evidence/wording.h"
#include "app/exchange/export/cache/packing.h"
#include "app/models/profile.h"
#include "app/render/experiment/experiment_plot.h"
#include "app/render/experiment/probe_plot.h"

#include <QtConcurrentRun>

namespace vivalab::exchange {
namespace {

/// Each claim spreads its runs over every core. The second fills those that the first leaves idle.
constexpr int claimsAtOnce = 2;
constexpr size_t mostClaimsAhead = 64;

/// A recording is quick to read, so it is never taken from the cache.
Finding recordedFinding(const deck::Claim& claim) {
    deck::Diagnostics reportedOnLoading;
    const std::optional<models::Reading> reading = evidence::resolveRecording(claim, reportedOnLoading);
    if (!reading) {
        return {claim, Standing::NotTested, {QObject::tr("Its recording could not be read.")}};
    }
    const QString chart = claim.chart.text.isEmpty() ? models::probeCharts.first() : claim.chart.text;
    return {claim,
            Standing::Recorded,
            {QObject::tr("Measured earlier on %1.").arg(reading->model)},
            render::probePlot(*reading, chart)};
}

/// Incomplete if it was stopped, or could not run.
engine::BatchResult resultOf(const evidence::Experiment& experiment, const std::stop_token& stop) {
    yieldToWindow();
    try {
        return engine::runEnsembles(experiment.requests(), {.stop = stop});
    } catch (const std::exception&) {
        return {};
    }
}

Finding simulatedFinding(const deck::Claim& claim, Cache& cache, const std::stop_token& stop) {
    const QByteArray key = keyOf(claim);
    if (const std::optional<QByteArray> kept = cache.find(key)) {
        return unpackedFinding(*kept, claim);
    }
    deck::Diagnostics reportedOnLoading;
    const std::optional<evidence::ResolvedClaim> resolved = evidence::resolveClaim(claim, reportedOnLoading);
    const engine::BatchResult result = resolved ? resultOf(resolved->experiment, stop) : engine::BatchResult();
    if (!resolved || !result.complete) {
        return {claim, Standing::NotTested, {QObject::tr("Its experiment could not run.")}};
    }
    const evidence::Experiment& experiment = resolved->experiment;
    const evidence::Verdict verdict = evidence::judge(experiment, result);
    const Standing standing = verdict.outcome == evidence::Outcome::Holds   ? Standing::Holds
                              : verdict.outcome == evidence::Outcome::Fails ? Standing::Fails
                                                                            : Standing::NoVerdict;
    Finding finding{claim, standing, evidence::describeVerdict(experiment, verdict) + evidence::sumOf(experiment),
                    render::experimentPlot(experiment, result, resolved->chart)};
    cache.keep(key, packed(finding));
    return finding;
}

Finding findingOf(const deck::Claim& claim, Cache& cache, const std::stop_token& stop) {
    return claim.kind == deck::ClaimKind::Cited      ? Finding{claim, Standing::Cited}
           : claim.kind == deck::ClaimKind::Recorded ? recordedFinding(claim)
                                                     : simulatedFinding(claim, cache, stop);
}

} // namespace

Examiner::Examiner(QList<deck::Claim> claims, Cache& cache) : m_unstarted(std::move(claims)), m_cache(cache) {
    m_pool.setMaxThreadCount(claimsAtOnce);
    startMore();
}

Examiner::~Examiner() {
    for (QFuture<Finding>& finding : m_started) {
        finding.cancel();
    }
    m_stop.request_stop();
}

std::optional<Finding> Examiner::next() {
    if (!m_started.front().isFinished()) {
        return std::nullopt;
    }
    Finding finding = m_started.front().result();
    m_started.pop_front();
    startMore();
    return finding;
}

void Examiner::startMore() {
    while (m_started.size() < mostClaimsAhead && !m_unstarted.isEmpty()) {
        m_started.push_back(
            QtConcurrent::run(&m_pool, [claim = m_unstarted.takeFirst(), &cache = m_cache, stop = m_stop.get_token()] {
                return findingOf(claim, cache, stop);
            }));
    }
}

} // namespace vivalab::exchange
