#pragma once

#include "app/common/lock_file.h"
#include "app/study/plan/planner.h"
#include "app/study/plan/rounds.h"
#include "app/study/practice/live_library.h"
#include "app/study/practice/store_jobs.h"

#include <QObject>
#include <QTimer>

namespace vivalab::study {

struct Clocks {
    MonotonicClock steady = steadyNow;
    std::function<QDateTime()> wall = [] { return QDateTime::currentDateTime(); };
};

/// The cards and the candidate's progress, loaded in the background and kept in step with the disk.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace(CardSources sources, const QString& dataFolder, Clocks clocks = {});

    /// Nothing below may be used before this is true.
    bool ready() const { return m_cards.ready() && m_storeTried; }
    void waitUntilReady(std::chrono::milliseconds patience);

    LiveLibrary& cards() { return m_cards; }
    const deck::Library& library() const { return m_cards.library(); }
    /// The indices of the cards that have every word.
    QList<int> search(const QString& query) const { return m_cards.index().find(query); }
    const QString& dataFolder() const { return m_folder; }
    const MonotonicClock& steadyClock() const { return m_clocks.steady; }
    Moment now() const { return Moment::of(m_clocks.wall()); }
    QDate today() const { return history().dayOf(now()); }

    /// The day to predict recall for: the interview's if it is still to come, else a week from today.
    QDate targetDay() const;
    bool interviewAhead() const { return m_settings.nextInterview(today()).isValid(); }

    const History& history() const { return m_store.history(); }
    const Settings& settings() const { return m_settings; }
    bool hasSettings() const { return m_hasSettings; }
    Plan plan() const { return planAllRounds(library(), m_settings, history(), now()); }

    Syllabus syllabus() const { return syllabusOf(library().cards, m_settings); }

    /// Copies of the syllabus's cards.
    QList<deck::Card> chosenCards() const;

    /// The cards that fit before the interview, or without one in the next two weeks.
    QStringList coreSet() const;

    /// Without a reason, the card is asked again.
    void setAside(const QString& card, std::optional<SetAside::Reason> reason);
    void queueForTomorrow(const QStringList& cards);

    /// They apply even if they cannot be saved, which gives a notice.
    void saveSettings(const Settings& settings);

    /// Each of these saves its sessions in the same transaction. On an error nothing has changed.
    [[nodiscard]] Result<Review> record(const Review& review, const Sessions& next);
    [[nodiscard]] QString undo(const Review& recorded, const Sessions& resumed);

    /// With their details, oldest first.
    Result<QList<Review>> reviewsOf(const QString& card);
    /// The answer was read, and the card left without a grade. A grade later today is then no first attempt.
    void noteAnswerRead(const QString& card) { m_answersRead[card] = today(); }
    bool answerReadToday(const QString& card) const { return m_answersRead.value(card) == today(); }

    StoreJobs& jobs() { return m_jobs; }

    /// The saved sessions belong to the first copy running on a data folder. Others keep their own in memory.
    bool ownsSession() const { return !m_sessionLock.heldByAnother(); }
    Sessions sessions();
    /// If they cannot be written they are kept in memory and tried again, with a notice.
    void saveSessions(const Sessions& sessions);
    /// Why quitting now would lose an answer, or nothing.
    QString riskOfQuitting() const;

    /// Reloads if another copy, an import or a restore has changed the store, and backs it up when that is due.
    /// Runs every few seconds.
    void catchUp();

signals:
    void becameReady();
    /// A card file has changed. Pointers and indices into the library are void. changed() follows.
    void cardsChanged();
    /// The cards, the history, the settings or the day.
    void changed();
    void notice(const QString& message);
    /// It is no longer true.
    void noticeWithdrawn(const QString& message);

private:
    QString withStore(const std::function<void()>& work);
    std::optional<Sessions> toStore(const Sessions& sessions) const;
    void noteChange(const Sessions& saved);
    void noteSpare();
    void claimSession();
    void reload();
    void adopt(const Result<StoreJobs::Loaded>& loaded);
    void announceIfReady();
    void backUpIfDue();
    void tell(const QString& message);
    void tellIfNews(QString& told, const QString& problem, const QString& consequence);

    QString m_folder;
    Clocks m_clocks;
    LiveLibrary m_cards;
    Store m_store;
    LockFile m_sessionLock;
    Settings m_settings;
    bool m_hasSettings = false;
    bool m_storeTried = false;
    bool m_announced = false;
    bool m_reloading = false;
    std::optional<Sessions> m_unsaved; ///< The latest sessions, if the store does not have them.
    QString m_loadError;
    QString m_saveError;
    QString m_spareError;
    QString m_backupError;
    QStringList m_earlyNotices;
    QHash<QString, QDate> m_answersRead;
    QDate m_day;
    Moment m_lastBackupCheck;
    QTimer m_poll;
    StoreJobs m_jobs;
};

} // namespace vivalab::study
