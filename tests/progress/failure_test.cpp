#include "app/study/store/recovery.h"
#include "tests/progress/samples.h"
#include "tests/support/file_limit.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <unistd.h>

using namespace vivalab::study;
using namespace vivalab::test;
using Kind = StoreError::Kind;

namespace {

/// Permissions do not bind root, so while this lives root acts as an ordinary user.
class OrdinaryUser {
public:
    OrdinaryUser() : m_switched(getuid() == 0 && setresuid(nobody, nobody, 0) == 0) {}
    ~OrdinaryUser() {
        if (m_switched && setresuid(0, 0, 0) != 0) {
            qFatal("cannot become root again");
        }
    }

private:
    static constexpr uid_t nobody = 65534;
    bool m_switched;
};

/// Five reviews in a backup, and two more since.
void fillWithABackup(const QString& folder) {
    Store store = loadedStore(folder);
    for (int day = 0; day < 5; ++day) {
        store.append(detailedReview(day));
    }
    store.backUpIfDue(noon(4));
    store.append(detailedReview(5));
    store.append(detailedReview(6));
}

QByteArray withPageSpoilt(QByteArray store, const QByteArray& containing) {
    constexpr qsizetype page = 4096;
    return store.replace(store.indexOf(containing) / page * page, page, QByteArray(page, '\x7F'));
}

} // namespace

class FailureTest : public QObject {
    Q_OBJECT

private slots:
    void aDamagedStoreIsSetAsideAndRebuilt_data() {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<int>("reviews");
        QTest::newRow("not a database") << "text" << 5;
        QTest::newRow("emptied") << "empty" << 5;
        QTest::newRow("cut short") << "cut" << 7;
        QTest::newRow("a bad page of details") << "page" << 7;
    }

    void aDamagedStoreIsSetAsideAndRebuilt() {
        QFETCH(QString, damage);
        QFETCH(int, reviews);
        const QTemporaryDir folder;
        const QString path = storePath(folder.path());
        fillWithABackup(folder.path());
        const QByteArray sound = readBytes(path);
        const QHash<QString, QByteArray> damaged{{"text", QByteArray("not a store\n").repeated(500)},
                                                 {"cut", sound.chopped(4096)},
                                                 {"page", withPageSpoilt(sound, "DROP TABLE")}};
        writeBytes(path, damaged.value(damage));

        const QString notice = Store(folder.path()).load(noon(7));
        const QString aside = folder.filePath("damaged-20260308T120000Z.sqlite");
        QVERIFY2(notice.contains(aside) && notice.contains("5 March 2026"), qPrintable(notice));
        QVERIFY(QFile::exists(aside));
        QCOMPARE(readBytes(aside), damaged.value(damage));
        QCOMPARE(reviewCount(folder.path()), reviews);
    }

    void aSecondDamagedStoreDoesNotOverwriteTheFirst() {
        const QTemporaryDir folder;
        for (const char* text : {"the first", "the second"}) {
            writeBytes(storePath(folder.path()), text);
            QVERIFY(Store(folder.path()).load(noon(0)).contains("no backup"));
        }
        QCOMPARE(readBytes(folder.filePath("damaged-20260301T120000Z.sqlite")), "the first");
        QCOMPARE(readBytes(folder.filePath("damaged-20260301T120000Z-2.sqlite")), "the second");
    }

    void aStoreIsNotMovedUnderAnotherCopy() {
        const QTemporaryDir folder;
        Store running(folder.path());
        running.append(plainReview("a", 0));
        QVERIFY(failsWith(Kind::Busy, [&] { recover(folder.path(), noon(0)); }));
    }

    void aFullDiskKeepsTheAnswerForARetry() {
        const QTemporaryDir folder;
        Store store = loadedStore(folder.path());
        store.append(plainReview("a", 0), Session{.draft = "kept"});
        const QString log = writeBytes(folder.filePath("log"), "an earlier export");
        Review review = detailedReview();
        review.typed = QString(500'000, 'x');
        QVERIFY(failsWith(Kind::DiskFull, [&] { withFileLimit(100'000, [&] { store.append(review); }); }));
        QVERIFY(!store.history().find("full"));
        QCOMPARE(store.session().value().draft, "kept");
        QVERIFY(failsWith(Kind::DiskFull, [&] { withFileLimit(30, [&] { store.exportLog(log); }); }));
        QCOMPARE(readBytes(log), "an earlier export");
        store.append(review);
        QVERIFY(!store.isStale());
        QCOMPARE(reviewCount(folder.path()), 2);
    }

    void aReadOnlyFolderCanBeReadAndRetried() {
        const OrdinaryUser user;
        const QTemporaryDir folder;
        if (getuid() == 0 || !folder.isValid()) {
            QSKIP("cannot act as an ordinary user");
        }
        loadedStore(folder.path()).append(plainReview("a", 0));
        QVERIFY(QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner));
        Store store = loadedStore(folder.path());
        QVERIFY(store.history().find("a"));
        QVERIFY(failsWith(Kind::ReadOnly, [&] { store.append(plainReview("b", 0)); }));
        QVERIFY(failsWith(Kind::ReadOnly, [&] { loadedStore(folder.filePath("inner")); }));
        QVERIFY(QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        store.append(plainReview("b", 0));
        QCOMPARE(reviewCount(folder.path()), 2);
    }

    void copiesGradingAtOnceLoseNothing() {
        const QTemporaryDir folder;
        std::array<QProcess, 4> copies;
        for (size_t i = 0; i < copies.size(); ++i) {
            copies[i].start(VIVALAB_GRADER, {folder.path(), QString::number(i), "100"});
        }
        for (QProcess& copy : copies) {
            QVERIFY(copy.waitForFinished(120'000));
            QVERIFY2(copy.exitCode() == 0, copy.readAllStandardError());
        }
        QCOMPARE(reviewCount(folder.path()), 400);
    }

    void noAcknowledgedReviewIsLostInTwoHundredKills() {
        const QTemporaryDir folder;
        QRandomGenerator random(1);
        for (int kill = 0; kill < 200; ++kill) {
            QProcess grader;
            grader.start(VIVALAB_GRADER, {folder.path(), "a", "1000000"});
            QVERIFY2(grader.waitForReadyRead(), grader.readAllStandardError());
            QThread::usleep(random.bounded(4000));
            grader.kill();
            QVERIFY(grader.waitForFinished());
            QCOMPARE(grader.exitStatus(), QProcess::CrashExit);
            const qint64 acknowledged = grader.readAllStandardOutput().trimmed().split('\n').last().toLongLong();

            Store store = loadedStore(folder.path());
            const QList<Entry> entries = store.history().cards().value("a").entries;
            const qint64 last = entries.size() - 1;
            QVERIFY(last == acknowledged || last == acknowledged + 1);
            QCOMPARE(entries.last().at.utcMs, last); // So none before it is missing.
            QCOMPARE(store.session().value().step, QString::number(last));
        }
    }
};

VIVALAB_SUITE(FailureTest)
#include "failure_test.moc"
