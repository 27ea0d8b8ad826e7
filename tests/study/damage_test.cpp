#include "app/study/store/folder_lock.h"
#include "app/study/store/log_table.h"
#include "app/study/store/paths.h"
#include "app/study/store/recovery.h"
#include "app/study/store/spare.h"
#include "tests/study/samples.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace vivalab::study;
using namespace vivalab::test;

namespace {

constexpr qsizetype pageSize = 4096;

Settings samplePlan() {
    return {.interviews = {date(400)}, .minutesPerDay = 35};
}

/// Half from an import and half from grades, some with answers longer than a page. The backup has only the first.
void fill(const QString& folder) {
    const QTemporaryDir elsewhere;
    Store other(elsewhere.path());
    Store store = loadedStore(folder);
    for (int day = 0; day < 120; ++day) {
        Review review = detailedReview(day);
        review.card = QString("card-%1").arg(day % 7);
        review.typed += QString("%1 ").arg(day).repeated(day % 25 == 3 ? 3000 : 40);
        (day % 2 == 0 ? store : other).append(review);
        if (day == 0) {
            store.backUpIfDue(noon(0));
        }
    }
    other.exportLog(elsewhere.filePath("log"));
    store.importLog(elsewhere.filePath("log"));
    store.undo(store.append(plainReview("undone", 2)));
    store.saveSettings(samplePlan());
}

void copyFolder(const QString& from, const QString& to) {
    QDir().mkpath(to);
    for (const QFileInfo& entry : QDir(from).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        if (entry.isDir()) {
            copyFolder(entry.filePath(), to + '/' + entry.fileName());
        } else {
            writeBytes(to + '/' + entry.fileName(), readBytes(entry.filePath()));
        }
    }
}

QByteArray noise(quint32 seed) {
    std::array<quint32, pageSize / sizeof(quint32)> words{};
    QRandomGenerator(seed).fillRange(words.data(), words.size());
    return {reinterpret_cast<const char*>(words.data()), pageSize};
}

void spoilPage(const QString& path, qsizetype page, const QByteArray& with = QByteArray(pageSize, '\0')) {
    writeBytes(path, readBytes(path).replace(page * pageSize, pageSize, with));
}

QSet<QByteArray> linesOf(const QByteArray& log) {
    const QList<QByteArray> lines = log.trimmed().split('\n');
    return {lines.begin(), lines.end()};
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_sound;
    QByteArray m_log;

private slots:
    void initTestCase() {
        fill(m_sound.path());
        m_log = exported(m_sound.path());
    }

    void noOnePageLosesAnything_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("zeroed");
        QTest::newRow("the store, zeroed") << storePath({}) << true;
        QTest::newRow("the store, garbled") << storePath({}) << false;
        QTest::newRow("the spare, zeroed") << sparePath({}) << true;
    }

    void noOnePageLosesAnything() {
        QFETCH(QString, file);
        QFETCH(bool, zeroed);
        const qsizetype pages = QFileInfo(m_sound.path() + file).size() / pageSize;
        QVERIFY(pages > 30);
        for (int page = 0; page < pages; ++page) {
            const QTemporaryDir folder;
            copyFolder(m_sound.path(), folder.path());
            spoilPage(folder.path() + file, page, zeroed ? QByteArray(pageSize, '\0') : noise(page));
            Store store(folder.path());
            const QString notice = store.load(noon(200));
            QVERIFY2(!notice.contains("Lost:"), qPrintable(notice));
            QVERIFY2(exported(folder.path()) == m_log && store.settings() == samplePlan(), QByteArray::number(page));

            // And both copies are sound again by the next backup.
            QVERIFY(store.backUpIfDue(noon(200)));
            store.disconnect();
            writeBytes(storePath(folder.path()), "gone");
            QVERIFY(store.load(noon(200)).contains("Every review and your plan are safe"));
            QCOMPARE(exported(folder.path()), m_log);
        }
    }

    void withoutTheSpareEveryLossIsNamed() {
        int withLosses = 0;
        for (int page = 0; page < QFileInfo(storePath(m_sound.path())).size() / pageSize; ++page) {
            const QTemporaryDir folder;
            copyFolder(m_sound.path(), folder.path());
            discardSpare(folder.path());
            spoilPage(storePath(folder.path()), page);
            Store store(folder.path());
            const QString notice = store.load(noon(200));
            const QByteArray list = readBytes(folder.filePath("damaged-20260917T120000Z.txt"));
            const qsizetype missing = (linesOf(m_log) - linesOf(exported(folder.path()))).size();
            withLosses += missing > 0 ? 1 : 0;
            QCOMPARE(notice.contains("changes to your plan"), store.settings() != samplePlan());
            if (page == 0) {
                QVERIFY2(notice.contains("unknown number of reviews since the backup of 1 March"), qPrintable(notice));
                continue;
            }
            QVERIFY2(list.count('\n') == missing, qPrintable(QString("page %1: %2").arg(page).arg(notice)));
            QCOMPARE(notice.contains(".txt"), missing > 0);
            QVERIFY2(reviewCount(folder.path()) >= 120, "the table and its index each have every grade");
        }
        QVERIFY(withLosses > 10);
    }

    void aStoreThatIsGoneComesBack_data() {
        QTest::addColumn<int>("bytesLeft");
        QTest::newRow("deleted") << -1;
        QTest::newRow("emptied") << 0;
        QTest::newRow("cut short") << 9000;
    }

    void aStoreThatIsGoneComesBack() {
        QFETCH(int, bytesLeft);
        const QTemporaryDir folder;
        copyFolder(m_sound.path(), folder.path());
        const QString path = storePath(folder.path());
        const QByteArray left = readBytes(path).left(std::max(bytesLeft, 0));
        writeBytes(path, left);
        QVERIFY(bytesLeft >= 0 || QFile::remove(path));
        const QString notice = Store(folder.path()).load(noon(7));
        const QString aside = folder.filePath("damaged-20260308T120000Z.sqlite");
        QCOMPARE(notice.contains(aside), bytesLeft >= 0);
        QCOMPARE(readBytes(aside), left);
        QCOMPARE(exported(folder.path()), m_log);
    }

    void aDamagedWriteAheadLogLosesNothing() {
        const QTemporaryDir running;
        Store store = loadedStore(running.path());
        store.saveSessions({Session::of(Mode::Chosen, {"full"})});
        store.saveSettings(samplePlan());
        store.append(detailedReview(1), Sessions());
        for (int page = 0; page * pageSize < QFileInfo(storePath(running.path()) + "-wal").size(); ++page) {
            const QTemporaryDir crashed;
            copyFolder(running.path(), crashed.path());
            spoilPage(storePath(crashed.path()) + "-wal", page);
            Store reopened(crashed.path());
            QVERIFY(reopened.load(noon(2)).contains("restored from its spare"));
            QVERIFY2(reopened.sessions().isEmpty(), "a graded round is not offered again");
            QCOMPARE(reopened.settings(), samplePlan());
            QCOMPARE(exported(crashed.path()), exported(running.path()));
        }
    }

    void aSpareThatFellBehindIsNotTakenForWhole() {
        const QTemporaryDir folder;
        Store store = loadedStore(folder.path());
        store.append(detailedReview(0));
        {
            Database other(sparePath(folder.path()), Database::Access::ReadWrite);
            other.write([&] { store.append(detailedReview(1)); });
        }
        QVERIFY(!store.spareProblem().isEmpty());
        store.disconnect();
        spoilPage(storePath(folder.path()), 0);
        QVERIFY(store.load(noon(2)).contains("Lost: an unknown number of reviews"));
        QCOMPARE(reviewCount(folder.path()), 1);
        QVERIFY(store.spareProblem().isEmpty() && !spareIsBehind(folder.path()));
    }

    void aSecondDamagedStoreDoesNotOverwriteTheFirst() {
        const QTemporaryDir folder;
        for (const char* text : {"the first", "the second"}) {
            writeBytes(storePath(folder.path()), text);
            QVERIFY(Store(folder.path()).load(noon(0)).contains("set aside"));
        }
        QCOMPARE(readBytes(folder.filePath("damaged-20260301T120000Z.sqlite")), "the first");
        QCOMPARE(readBytes(folder.filePath("damaged-20260301T120000Z-2.sqlite")), "the second");
    }

    void aStoreIsNotMovedUnderAnotherCopy() {
        const QTemporaryDir folder;
        Store running(folder.path());
        running.append(plainReview("a", 0));
        QVERIFY(failsWith(StoreError::Kind::Busy, [&] { recover(folder.path(), noon(0)); }));
    }

    void noCopyOpensAStoreDuringItsRepair() {
        const QTemporaryDir folder;
        std::optional<FolderLock> repair(std::in_place, folder.path(), FolderLock::Mode::Exclusive);
        QVERIFY(failsWith(StoreError::Kind::Busy, [&] { Store(folder.path()).append(plainReview("a", 0)); }));
        repair.reset();
        Store(folder.path()).append(plainReview("a", 0));
        QVERIFY(QDir(folder.filePath("locks")).isEmpty());
    }

    void lockFilesWithNoOwnerStopNothing() {
        const QTemporaryDir folder;
        Store(folder.path()).append(plainReview("a", 0));
        writeBytes(folder.filePath("locks/repair.lock"), ""); // As a power cut leaves it.
        writeBytes(folder.filePath("locks/open-1.lock"), "1\nvivalab\nother-computer\n0123456789abcdef\nboot\n");
        writeBytes(storePath(folder.path()), "damaged");
        Store store(folder.path());
        QVERIFY(store.load(noon(0)).contains("set aside"));
        QCOMPARE(store.latestReviews(5).size(), 1);
        QVERIFY(!QFile::exists(folder.filePath("locks/open-1.lock")));
    }
};

VIVALAB_SUITE(DamageTest)
#include "damage_test.moc"
