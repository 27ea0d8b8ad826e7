#include "app/study/practice/workspace.h"

#include "app/common/privacy.h"
#include "app/study/practice/subsets.h"

#include <QDeadlineTimer>

namespace vivalab::study {

Workspace::Workspace(CardSources sources, const QString& dataFolder, Clocks clocks)
    : m_folder(dataFolder),
      m_clocks(std::move(clocks)),
      m_cards(std::move(sources), deck::OwnDecks(dataFolder)),
      m_store(dataFolder),
      m_sessionLock(dataFolder + "/session.lock"),
      m_jobs(dataFolder) {
    makePrivateFolder(dataFolder);
    claimSession();
    connect(&m_cards, &LiveLibrary::loaded, this, [this] {
        if (m_announced) {
            emit cardsChanged();
            emit changed();
        } else {
            announceIfReady();
        }
    });
    connect(&m_jobs, &StoreJobs::mayHaveChanged, this, [this] {
        m_cards.refresh();
        catchUp();
    });
    reload();
    connect(&m_poll, &QTimer::timeout, this, &Workspace::catchUp);
}

/// Until the lock is won or lost. On a full disk it is neither.
void Workspace::claimSession() {
    if (ownsSession() && !m_sessionLock.take() && m_sessionLock.heldByAnother()) {
        tell("Vivalab is already open. Grades given here are saved too, but only the other window's round resumes "
             "after a restart.");
    }
}

void Workspace::waitUntilReady(std::chrono::milliseconds patience) {
    if (!ready()) {
        const QDeadlineTimer deadline(patience);
        m_cards.waitForLoad(patience);
        m_jobs.finish(std::chrono::milliseconds(deadline.remainingTime()));
    }
}

void Workspace::announceIfReady() {
    if (!ready()) {
        return;
    }
    m_announced = true;
    m_day = today();
    m_poll.start(std::chrono::seconds(3));
    emit becameReady();
    if (history().clockBehind() > Duration()) {
        tell("Most of your reviews are dated after tomorrow, so this computer's clock may be wrong. They count in full "
             "again once it is right.");
    }
    for (const QString& message : std::exchange(m_earlyNotices, {})) {
        tell(message);
    }
    backUpIfDue();
}

void Workspace::tell(const QString& message) {
    if (m_announced) {
        emit notice(message);
    } else {
        m_earlyNotices << message;
    }
}

/// A failure that lasts is met again and again. It is told once, and withdrawn when it ends.
void Workspace::tellIfNews(QString& told, const QString& problem, const QString& consequence) {
    const QString message = problem.isEmpty() ? QString() : consequence + problem;
    if (const QString earlier = std::exchange(told, message); earlier != message) {
        emit noticeWithdrawn(earlier);
        if (!message.isEmpty()) {
            tell(message);
        }
    }
}

void Workspace::backUpIfDue() {
    if (m_loadError.isEmpty()) {
        m_lastBackupCheck = now();
        m_jobs.backUpIfDue(now(), this, [this](const Result<bool>& made) {
            tellIfNews(m_backupError, made.error, "No backup was made. ");
        });
    }
}

void Workspace::reload() {
    if (!std::exchange(m_reloading, true)) {
        m_store.disconnect();
        m_jobs.load(now(), this, [this](const Result<StoreJobs::Loaded>& loaded) { adopt(loaded); });
    }
}

void Workspace::adopt(const Result<StoreJobs::Loaded>& loaded) {
    m_reloading = false;
    tellIfNews(m_loadError, loaded.error, "Progress cannot be loaded or saved. ");
    if (loaded.error.isEmpty()) {
        m_store = std::move(*loaded.value.store);
        m_hasSettings = m_hasSettings || m_store.hasSettings();
        m_settings = m_store.hasSettings() ? m_store.settings() : m_settings;
        noteSpare();
        if (!loaded.value.repair.isEmpty()) {
            tell(loaded.value.repair);
        }
    }
    if (!ready()) {
        m_storeTried = true;
        announceIfReady();
    } else if (loaded.error.isEmpty()) {
        emit changed();
    }
}

void Workspace::catchUp() {
    if (m_reloading) {
        return; // A repair needs the file to itself.
    }
    claimSession();
    bool stale = !m_loadError.isEmpty();
    if (!stale) {
        withStore([&] { stale = m_store.isStale(); });
    }
    if (m_unsaved) {
        saveSessions(Sessions(*m_unsaved));
    }
    constexpr Duration betweenBackupChecks = std::chrono::minutes(10);
    if (stale) {
        reload();
    } else if (std::abs(now().utcMs - m_lastBackupCheck.utcMs) >= betweenBackupChecks.count()) {
        backUpIfDue();
    }
    if (std::exchange(m_day, today()) != today()) {
        m_store.setNow(now());
        emit changed();
    }
}

QDate Workspace::targetDay() const {
    return targetDayOf(m_settings, today());
}

QList<deck::Card> Workspace::chosenCards() const {
    QList<deck::Card> chosen;
    std::ranges::transform(syllabus().cards, std::back_inserter(chosen), [](const deck::Card* card) { return *card; });
    return chosen;
}

QStringList Workspace::coreSet() const {
    return coreSetOf(library(), m_settings, history(), now());
}

void Workspace::setAside(const QString& card, std::optional<SetAside::Reason> reason) {
    Settings changedSettings = m_settings;
    changedSettings.aside.remove(card);
    if (reason) {
        changedSettings.aside.insert(card, {*reason, now().utcMs});
    }
    saveSettings(changedSettings);
}

void Workspace::queueForTomorrow(const QStringList& cards) {
    Settings changedSettings = m_settings;
    for (const QString& card : cards) {
        changedSettings.wanted[card] = today().addDays(1);
    }
    saveSettings(changedSettings);
}

void Workspace::saveSettings(const Settings& settings) {
    m_settings = settings;
    m_hasSettings = true;
    if (const QString error = withStore([&] { m_store.saveSettings(settings); }); !error.isEmpty()) {
        tell("The settings were not saved. " + error);
    }
    noteSpare();
    emit changed();
}

Result<Review> Workspace::record(const Review& review, const Sessions& next) {
    claimSession();
    m_store.setNow(now());
    Result<Review> recorded;
    recorded.error = withStore([&] {
        recorded.value = m_store.append(review, toStore(next));
        noteChange(next);
    });
    return recorded;
}

QString Workspace::undo(const Review& recorded, const Sessions& resumed) {
    return withStore([&] {
        m_store.undo(recorded, toStore(resumed));
        noteChange(resumed);
    });
}

std::optional<Sessions> Workspace::toStore(const Sessions& sessions) const {
    return ownsSession() ? std::optional(sessions) : std::nullopt;
}

void Workspace::noteChange(const Sessions& saved) {
    m_unsaved = ownsSession() ? std::nullopt : std::optional(saved);
    tellIfNews(m_saveError, {}, {});
    noteSpare();
    emit changed();
}

void Workspace::noteSpare() {
    tellIfNews(m_spareError, m_store.spareProblem(), "Your progress is saved, but its spare copy is out of date: ");
}

Result<QList<Review>> Workspace::reviewsOf(const QString& card) {
    Result<QList<Review>> reviews;
    reviews.error = withStore([&] { reviews.value = m_store.reviewsOf(card); });
    return reviews;
}

Sessions Workspace::sessions() {
    Sessions open = m_unsaved.value_or(Sessions());
    if (ownsSession() && !m_unsaved) {
        withStore([&] { open = m_store.sessions(); });
    }
    return open;
}

void Workspace::saveSessions(const Sessions& sessions) {
    m_unsaved = sessions;
    claimSession();
    if (!ownsSession()) {
        return;
    }
    const QString error = withStore([&] { m_store.saveSessions(sessions); });
    if (error.isEmpty()) {
        m_unsaved.reset();
    }
    if (error.isEmpty() || haveWork(sessions)) {
        tellIfNews(m_saveError, error, "Your answer is not saved, and is kept only while this window is open. ");
    }
}

QString Workspace::riskOfQuitting() const {
    if (!m_unsaved || !haveWork(*m_unsaved)) {
        return {};
    }
    return ownsSession() ? m_saveError + '.' : "Vivalab was already open, and only that window's round is saved.";
}

QString Workspace::withStore(const std::function<void()>& work) {
    return errorOf([&] {
        try {
            work();
        } catch (const StoreError& error) {
            if (error.kind == StoreError::Kind::Damaged) {
                reload(); // Loading repairs it.
            }
            throw;
        }
    });
}

} // namespace vivalab::study
