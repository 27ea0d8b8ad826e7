#include "app/study/practice/workspace.h"

#include "app/study/store/error.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QPointer>

namespace vivalab::study {
namespace {

QString errorOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const StoreError& error) {
        const QString message = error.message();
        return message.left(1).toUpper() + message.mid(1);
    }
}

} // namespace

Workspace::Workspace(CardSources sources, const QString& dataFolder, Clocks clocks)
    : m_folder(dataFolder),
      m_clocks(std::move(clocks)),
      m_cards(std::move(sources), deck::OwnDecks(dataFolder)),
      m_store(dataFolder),
      m_sessionLock(dataFolder + "/session.lock") {
    QDir().mkpath(dataFolder);
    m_sessionLock.setStaleLockTime(0); // Stale only once its process has gone.
    m_sessionLock.tryLock();
    if (!ownsSession()) {
        m_earlyNotices << "Vivalab is already open. Grades given here are saved too, but only the other window's round "
                          "resumes after a restart.";
    }
    m_workers.setMaxThreadCount(4);
    connect(&m_cards, &LiveLibrary::loaded, this, [this] {
        if (m_announced) {
            emit cardsChanged();
            emit changed();
        } else {
            announceIfReady();
        }
    });
    reload();
    connect(&m_poll, &QTimer::timeout, this, &Workspace::catchUp);
}

Workspace::~Workspace() {
    m_workers.waitForDone();
}

void Workspace::waitUntilReady(std::chrono::milliseconds patience) {
    if (!ready()) {
        const QDeadlineTimer deadline(patience);
        m_cards.waitForLoad(patience);
        m_workers.waitForDone(static_cast<int>(deadline.remainingTime()));
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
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
    for (const QString& message : std::exchange(m_earlyNotices, {})) {
        emit notice(message);
    }
    if (m_loadError.isEmpty()) {
        inBackground([moment = now()](Store& store) { store.backUpIfDue(moment); }, this,
                     [this](const QString& error) {
                         if (!error.isEmpty()) {
                             emit notice("No backup was made. " + error);
                         }
                     });
    }
}

void Workspace::reload() {
    if (std::exchange(m_reloading, true)) {
        return;
    }
    m_workers.start([this, moment = now()] {
        const auto loaded = std::make_shared<Store>(m_folder);
        QString repair;
        const QString error = errorOf([&] { repair = loaded->load(moment); });
        QMetaObject::invokeMethod(this, [this, loaded, repair, error] { adopt(std::move(*loaded), repair, error); });
    });
}

void Workspace::adopt(Store loaded, const QString& repair, const QString& error) {
    m_reloading = false;
    // A failure that lasts is tried again at every poll, and told once.
    const bool news = std::exchange(m_loadError, error) != error;
    const QString message = error.isEmpty() ? repair
                            : news          ? "Progress cannot be loaded or saved. " + error
                                            : QString();
    if (error.isEmpty()) {
        m_store = std::move(loaded);
        m_hasSettings = m_hasSettings || m_store.hasSettings();
        m_settings = m_store.hasSettings() ? m_store.settings() : m_settings;
    }
    if (!ready()) {
        m_earlyNotices += message.isEmpty() ? QStringList() : QStringList{message};
        m_storeTried = true;
        announceIfReady();
        return;
    }
    if (!message.isEmpty()) {
        emit notice(message);
    }
    if (error.isEmpty()) {
        emit changed();
    }
}

void Workspace::catchUp() {
    bool stale = !m_loadError.isEmpty();
    if (!stale) {
        withStore([&](Store& store) { stale = store.isStale(); });
    }
    if (stale) {
        reload();
    }
    if (std::exchange(m_day, today()) != today()) {
        emit changed();
    }
}

QDate Workspace::targetDay() const {
    return interviewAhead() ? m_settings.interview : today().addDays(7);
}

QList<deck::Card> Workspace::chosenCards() const {
    QList<deck::Card> chosen;
    std::ranges::copy_if(library().cards, std::back_inserter(chosen),
                         [this](const deck::Card& card) { return m_settings.decks.contains(card.deck); });
    return chosen.isEmpty() ? library().cards : chosen;
}

void Workspace::saveSettings(const Settings& settings) {
    m_settings = settings;
    m_hasSettings = true;
    if (const QString error = withStore([&](Store& store) { store.saveSettings(settings); }); !error.isEmpty()) {
        emit notice("The settings were not saved. " + error);
    }
    emit changed();
}

std::optional<Session> Workspace::savedSession() {
    std::optional<Session> saved;
    if (ownsSession()) {
        withStore([&](Store& store) { saved = store.session(); });
    }
    return saved;
}

void Workspace::saveSession(const std::optional<Session>& session) {
    if (ownsSession()) {
        withStore([&](Store& store) { store.saveSession(session); });
    }
}

QString Workspace::withStore(const std::function<void(Store&)>& work) {
    return errorOf([&] {
        try {
            work(m_store);
        } catch (const StoreError& error) {
            if (error.kind == StoreError::Kind::Damaged) {
                reload(); // Loading repairs it.
            }
            throw;
        }
    });
}

void Workspace::inBackground(const std::function<void(Store&)>& work, QObject* receiver,
                             const std::function<void(const QString&)>& done) {
    m_workers.start([this, work, done, alive = QPointer(receiver)] {
        const QString error = errorOf([&] {
            Store store(m_folder);
            work(store);
        });
        QMetaObject::invokeMethod(this, [done, alive, error] {
            if (alive) {
                done(error);
            }
        });
    });
}

} // namespace vivalab::study
