#pragma once

#include "app/authoring/claim_checks.h"
#include "app/authoring/draft.h"
#include "app/authoring/inspection.h"

#include <QThreadPool>
#include <QTimer>

namespace vivalab::authoring {

/// A draft that is checked as it is typed, and kept safe until it is saved.
class EditingSession : public QObject {
    Q_OBJECT
public:
    /// Unsaved text is held at `keptPath`, unless that is empty.
    EditingSession(Draft draft, QString keptPath, QObject* parent = nullptr);
    ~EditingSession() override;

    const Draft& draft() const { return m_draft; }
    void setText(const QString& text);
    void setLine(int line);

    /// The candidate's cards as they are loaded, whose ids the draft must not take.
    void setOtherCards(const QList<deck::Card>& cards);

    /// The card at the line, as it was when it last had no error.
    const std::optional<deck::Card>& card() const { return m_card; }
    qsizetype cardCount() const { return m_inspection.cards.size(); }
    /// Errors and warnings, then the verdicts on the card's claims.
    QList<Remark> remarks() const;
    bool hasErrors() const { return deck::hasErrors(m_inspection.diagnostics); }

    /// Whether both the text and the file have changed. Nothing is saved until one of them is chosen.
    bool inConflict() const { return m_conflict; }
    /// Why the last thing done to the file failed, if it did.
    const QString& error() const { return m_error; }

    /// These say whether they succeeded.
    bool save();
    bool removeFile();

    /// Whether the text is now saved, or held where the next launch will find it.
    bool keep();

    void lookAtDisk();
    void takeDiskVersion();
    void keepOwnVersion();
    void discard();

signals:
    void textReplaced();
    void cardChanged();
    void remarksChanged();
    void stateChanged();

private:
    bool attempt(const std::function<void()>& work);
    void inspectText();
    void chooseCard();

    Draft m_draft;
    QString m_keptPath;
    Inspection m_inspection;
    QList<deck::Card> m_others;
    std::optional<deck::Card> m_card;
    int m_line = 1;
    bool m_conflict = false;
    QString m_error;
    ClaimChecks m_checks;
    QTimer m_pause;
    QThreadPool m_worker;
};

} // namespace vivalab::authoring
