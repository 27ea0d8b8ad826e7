#include "app/authoring/claim_checks.h"

#include "app/deck/card_json.h"
#include "app/evidence/wording.h"

namespace vivalab::authoring {
namespace {

QByteArray keyOf(deck::Claim claim) {
    claim.id = claim.text = QString();
    claim.predict.reset();
    if (claim.control) {
        claim.control->text.clear();
    }
    return QJsonDocument(deck::toJson(deck::Card{.claims = {claim}})).toJson(QJsonDocument::Compact);
}

} // namespace

ClaimChecks::ClaimChecks() {
    connect(&m_live, &evidence::LiveExperiment::updated, this, &ClaimChecks::collect, Qt::QueuedConnection);
}

void ClaimChecks::check(const deck::Card& card) {
    m_entries.clear();
    for (const deck::Claim& claim : card.claims) {
        deck::Diagnostics toldElsewhere;
        if (claim.kind != deck::ClaimKind::Simulated) {
            continue;
        }
        if (const auto resolved = evidence::resolveClaim(claim, toldElsewhere)) {
            m_entries.append({{.line = claim.where.line, .claim = claim.id}, keyOf(claim), *resolved});
        }
    }
    if (!m_running || std::ranges::count(m_entries, m_running->key, &Entry::key) == 0) {
        runNext();
    }
}

QList<Remark> ClaimChecks::verdicts() const {
    QList<Remark> remarks;
    for (const Entry& entry : m_entries) {
        Remark remark = m_known.value(entry.key, {.text = "Running…"});
        remark.line = entry.place.line;
        remark.claim = entry.place.claim;
        remarks << remark;
    }
    return remarks;
}

void ClaimChecks::runNext() {
    m_held.reset();
    m_running.reset();
    m_live.stop();
    const auto next =
        std::ranges::find_if(m_entries, [this](const Entry& entry) { return !m_known.contains(entry.key); });
    if (next != m_entries.end()) {
        m_running = *next;
        m_live.start(next->resolved.experiment);
    }
}

void ClaimChecks::collect() {
    using enum Remark::Tone;
    if (!m_running || m_live.running()) {
        return;
    }
    if (!m_live.result().complete) {
        conclude(Bad, "Cannot run: " + m_live.error());
        return;
    }
    const evidence::Verdict verdict = evidence::judge(m_live.experiment(), m_live.result());
    const QString measured = evidence::describeVerdict(m_live.experiment(), verdict).join("; ") + '.';
    const evidence::ResolvedClaim& claim = m_running->resolved;
    if (m_held && verdict.outcome == evidence::Outcome::Fails) {
        conclude(Good, "Holds, and its control breaks it. " + *m_held);
    } else if (m_held) {
        conclude(Bad, "Holds, but its control does not break it. Under the control: " + measured);
    } else if (verdict.outcome != evidence::Outcome::Holds) {
        conclude(Bad, "Does not hold. " + measured);
    } else if (!claim.control) {
        conclude(Warning, "Holds, with no control. " + measured);
    } else {
        m_held = measured;
        m_live.start(claim.experiment.withControl(*claim.control));
    }
}

void ClaimChecks::conclude(Remark::Tone tone, const QString& text) {
    if (m_running) {
        m_known.insert(m_running->key, {.tone = tone, .text = text});
    }
    runNext();
    emit updated();
}

} // namespace vivalab::authoring
