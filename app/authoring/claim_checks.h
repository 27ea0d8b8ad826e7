#pragma once

#include "app/authoring/remark.h"
#include "app/deck/card.h"
#include "app/evidence/live_experiment.h"
#include "app/evidence/resolve.h"

namespace vivalab::authoring {

/// Runs a card's simulated claims and their controls in the background. Rewording a claim does not run it again.
class ClaimChecks : public QObject {
    Q_OBJECT
public:
    ClaimChecks();

    void check(const deck::Card& card);

    /// One for each claim that can run.
    QList<Remark> verdicts() const;

signals:
    void updated();

private:
    struct Entry {
        Remark place;
        QByteArray key; ///< All of the claim that bears on its verdict.
        evidence::ResolvedClaim resolved;
    };

    void runNext();
    void collect();
    void conclude(Remark::Tone tone, const QString& text);

    QList<Entry> m_entries;
    QHash<QByteArray, Remark> m_known;
    std::optional<Entry> m_running;
    std::optional<QString> m_held; ///< What the running claim measured, once it has held and its control runs.
    evidence::LiveExperiment m_live;
};

} // namespace vivalab::authoring
