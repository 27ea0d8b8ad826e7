#pragma once

#include "app/study/plan/planner.h"
#include "app/study/practice/live_library.h"
#include "app/study/store/store.h"

#include <QLockFile>
#include <QObject>
#include <QThreadPool>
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
    ~Workspace() override;

    /// Nothing below may be used before this is true.
    bool ready() const { return m_cards.ready() && m_storeTried; }
    void waitUntilReady(std::chrono::milliseconds patience);

    LiveLibrary& cards() { return m_cards; }
    const deck::Library& library() const { return m_cards.library(); }
    /// The indices of the cards that have every word.
    QList<int> search(const QString& query) const { return m_cards.search(query); }
    const QString& dataFolder() const { return m_folder; }
    const MonotonicClock& steadyClock() const { return m_clocks.steady; }
    Moment now() const { return Moment::of(m_clocks.wall()); }
    QDate today() const { return history().dayOf(now()); }

    /// The day to predict recall for: the interview's if it is still to come, else a week from today.
    QDate targetDay() const;
    bool interviewAhead() const { return m_settings.interview >= today(); }

    const History& history() const { return m_store.history(); }
    const Settings& settings() const { return m_settings; }
    bool hasSettings() const { return m_hasSettings; }
    Plan plan() const { return makePlan(library().cards, m_settings, history(), now()); }

    /// The cards of the decks being studied.
    QList<deck::Card> chosenCards() const;

    /// They apply even if they cannot be saved, which gives a notice.
    void saveSettings(const Settings& settings);

    /// The saved session belongs to the first copy running on a data folder. Others neither read nor replace it.
    bool ownsSession() const { return m_sessionLock.error() != QLockFile::LockFailedError; }
    std::optional<Session> savedSession();
    void saveSession(const std::optional<Session>& session);

    /// Uses the store at once. Returns the error for the user, which is empty on success.
    QString withStore(const std::function<void(Store&)>& work);

    /// Uses a store of its own on a worker. `done` gets the error as above, unless `receiver` is gone by then.
    void inBackground(const std::function<void(Store&)>& work, QObject* receiver,
                      const std::function<void(const QString&)>& done);

    /// Reloads if another copy, an import or a restore has changed the store. Runs every few seconds.
    void catchUp();

signals:
    void becameReady();
    /// A card file has changed. Pointers and indices into the library are void. changed() follows.
    void cardsChanged();
    /// The cards, the history, the settings or the day.
    void changed();
    void notice(const QString& message);

private:
    void reload();
    void adopt(Store loaded, const QString& repair, const QString& error);
    void announceIfReady();

    QString m_folder;
    Clocks m_clocks;
    LiveLibrary m_cards;
    Store m_store;
    QLockFile m_sessionLock;
    Settings m_settings;
    bool m_hasSettings = false;
    bool m_storeTried = false;
    bool m_announced = false;
    bool m_reloading = false;
    QString m_loadError;
    QStringList m_earlyNotices;
    QDate m_day;
    QTimer m_poll;
    QThreadPool m_workers;
};

} // namespace vivalab::study
