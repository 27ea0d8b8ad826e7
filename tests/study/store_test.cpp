#include "app/study/store/paths.h"
#include "app/study/store/schema.h"
#include "tests/study/samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>
#include <QTimeZone>

#include <future>

using namespace std::chrono_literals;
using namespace vivalab::study;
using namespace vivalab::test;
using Kind = StoreError::Kind;

namespace {

Settings sampleSettings() {
    return {{date(14)}, {"norms"}, 35, 0.85, 6, AnswerLength::Solid};
}

Sessions sampleSessions() {
    const Turn first{
        "full", {detailedAttempt(), Step::FollowUp, "half a sent", 7s, "When?"}, QStringList{"Why?", "When?"}, true,
        70s,    QDateTime::fromSecsSinceEpoch(1'800'000'000, QTimeZone::utc())};
    return {{Mode::Mock, {first, {.card = "b", .followUps = QStringList()}}}, Session::of(Mode::Daily, {"a"})};
}

/// What store-v1.sqlite holds.
void fill(Store& store) {
    store.append(detailedReview());
    store.append(plainReview("a", 0));
    store.append(plainReview("a", 2));
    store.undo(store.append(plainReview("undone", 2)));
    store.saveSettings(sampleSettings());
    store.saveSessions(sampleSessions());
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEverything_data() {
        QTest::addColumn<QString>("fixture");
        QTest::newRow("written now") << "";
        QTest::newRow("version 1") << "store-v1.sqlite";
    }

    void keepsEverything() {
        QFETCH(QString, fixture);
        const QTemporaryDir folder;
        if (fixture.isEmpty()) {
            Store first = loadedStore(folder.path());
            QVERIFY(!first.hasSettings() && first.sessions().isEmpty());
            fill(first);
        } else {
            writeBytes(storePath(folder.path()), readBytes(VIVALAB_SOURCE_DIR "/tests/study/" + fixture));
        }
        Store store = std::async(std::launch::async, loadedStore, folder.path()).get();
        QCOMPARE(store.history().cards().size(), 2);
        QVERIFY(std::abs(store.history().find("a")->memory.stability - 10.9643) < 1e-4);
        QCOMPARE(store.settings(), sampleSettings());
        QCOMPARE(store.history().dayStartHour(), 6);

        const Review review = store.reviewsOf("full").at(0);
        QCOMPARE(review.entry, detailedReview().entry);
        QCOMPARE(review.typed, detailedAttempt().typed);
        QVERIFY(review.mode == "daily" && review.length == AnswerLength::Basics && review.hints == 1);
        QVERIFY(review.points.at(1).made && review.redFlagsSaid.at(0) == "flat" && review.recording == "a.wav");
        QVERIFY(review.followUps.at(0).question == "Why?" && review.followUps.at(0).answeredWell == false);
        QVERIFY(review.speech->firstWord == 1200ms && review.speech->longPauses == 2);
        QCOMPARE(store.latestReviews(1).at(0).entry.at, noon(2));

        const Session session = store.sessions().at(0);
        QVERIFY(session.mode == Mode::Mock && session.cards() == sampleSessions().at(0).cards());
        const RoundState state = Round(detailedCard(), session.turns.at(0).state, [] { return 0ms; }).state();
        QVERIFY(state == Round(detailedCard(), sampleSessions().at(0).turns.at(0).state, [] { return 0ms; }).state());
        QVERIFY(!fixture.isEmpty() || store.sessions() == sampleSessions());
        QVERIFY2(exported(folder.path()).contains(R"("card":"undone")"), "an undo is still known");
    }

    void aGradeClearsTheSessionAndUndoTakesItBack() {
        const QTemporaryDir folder;
        Store store = loadedStore(folder.path());
        store.append(plainReview("a", 0));
        store.saveSessions(sampleSessions());
        const Review mistake = store.append(plainReview("a", 1, Grade::Again), Sessions());
        QVERIFY(store.sessions().isEmpty());
        store.undo(mistake, sampleSessions());
        QVERIFY(store.sessions() == sampleSessions());
        QCOMPARE(store.history().find("a")->memory, firstMemory(Grade::Good));
        store.append(mistake);
        QCOMPARE(reviewCount(folder.path()), 2);
    }

    void aClockSetBackKeepsTheOrder() {
        const QTemporaryDir folder;
        Store store = loadedStore(folder.path());
        store.append(plainReview("a", 400, Grade::Easy));
        store.append(plainReview("a", 0, Grade::Again));
        store.append(plainReview("a", 3));
        const Memory expected = nextMemory(nextMemory(firstMemory(Grade::Easy), 0, Grade::Again), 3, Grade::Good);
        QCOMPARE(store.history().find("a")->memory, expected);

        Store elsewhere(folder.filePath("elsewhere"));
        store.exportLog(folder.filePath("log"));
        elsewhere.importLog(folder.filePath("log"));
        elsewhere.load(noon(3));
        QCOMPARE(elsewhere.history().find("a")->memory, expected);
        QCOMPARE(elsewhere.history().find("a")->lastDay, date(3));
    }

    void noticesAnotherCopy() {
        const QTemporaryDir folder;
        Store one = loadedStore(folder.path());
        Store other = loadedStore(folder.path());
        other.saveSessions(sampleSessions());
        one.append(plainReview("a", 0));
        QVERIFY(!one.isStale() && other.isStale());
        other.append(plainReview("b", 0));
        QVERIFY(one.isStale() && other.isStale());
        one.load(noon(0));
        QVERIFY(!one.isStale() && one.history().find("b"));
    }

    void aMigrationIsAllOrNothing() {
        const QTemporaryDir folder;
        loadedStore(folder.path()).append(plainReview("a", 0));
        Database database(storePath(folder.path()), Database::Access::ReadWrite);
        Migrations steps = migrations() + Migrations{{"UPDATE reviews SET card = card || '2'"}, {"NOT SQL"}};
        QVERIFY(errorFrom([&] { migrate(database, steps); }));
        QCOMPARE(checkedVersion(database), migrations().size());
        QCOMPARE(database.value("SELECT card FROM reviews"), "a");
        steps.removeLast();
        migrate(database, steps);
        migrate(database, steps);
        QCOMPARE(database.value("SELECT card FROM reviews"), "a2");
    }

    void aNewerStoreIsRefusedUntouched() {
        const QTemporaryDir folder;
        const QString path = storePath(folder.path());
        loadedStore(folder.path()).append(plainReview("a", 0));
        Database(path, Database::Access::ReadWrite).run("PRAGMA user_version = 99");
        const QByteArray before = readBytes(path);
        Store store(folder.path());
        QVERIFY(failsWith(Kind::Newer, [&] { store.load(noon(0)); }));
        QVERIFY(failsWith(Kind::Newer, [&] { store.append(plainReview("a", 1)); }));
        QCOMPARE(readBytes(path), before);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"locks", "progress.sqlite", "spare.sqlite"}));
    }
};

VIVALAB_SUITE(StoreTest)
#include "store_test.moc"
