#include "app/speech/devices.h"
#include "app/speech/player.h"
#include "app/speech/recorder.h"
#include "tests/deck/loading.h"
#include "tests/speech/fake_microphone.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace vivalab;
using namespace vivalab::speech;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 30'000;
constexpr qint64 bytesPerSecond = 32'000;
constexpr const char* withoutServer = "VIVALAB_TEST_WITHOUT_SERVER";

/// Waits on the recording's own clock, which a busy machine cannot skew.
bool recordFor(const QString& path, double seconds) {
    const double target = static_cast<double>(QFileInfo(path).size()) + seconds * bytesPerSecond;
    return QTest::qWaitFor([&] { return static_cast<double>(QFileInfo(path).size()) >= target; }, patience);
}

double loudest(const QSignalSpy& levels) {
    double most = 0;
    for (const QList<QVariant>& level : levels) {
        most = std::max(most, level.first().toDouble());
    }
    return most;
}

/// What a recorder has captured.
struct Captured : QObject {
    explicit Captured(const Recorder& recorder) {
        connect(&recorder, &Recorder::captured, this, [this](const QList<qint16>& samples) {
            bytes.append(reinterpret_cast<const char*>(samples.constData()), samples.size() * 2);
        });
    }

    bool waitFor(double seconds) const {
        const qint64 target = bytes.size() + std::llround(seconds * bytesPerSecond);
        return QTest::qWaitFor([&] { return bytes.size() >= target; }, patience);
    }

    QByteArray bytes;
};

/// Speakers named "booth" and a microphone named "headset", which hears them and not the room.
class Headset {
public:
    explicit Headset(const test::FakeMicrophone& server)
        : m_server(server),
          m_module(server.control({"load-module", "module-null-sink", "sink_name=booth norewinds=1"})) {
        server.control({"load-module", "module-remap-source",
                        "master=booth.monitor source_name=headset source_properties=device.description=Headset"});
        server.control({"set-default-source", "microphone"});
        server.control({"set-default-sink", "room"});
        waitForMicrophones(2);
    }

    ~Headset() {
        m_server.control({"unload-module", m_module});
        waitForMicrophones(1);
    }

private:
    static void waitForMicrophones(int count) { QTRY_COMPARE_WITH_TIMEOUT(microphones().size(), count, patience); }

    const test::FakeMicrophone& m_server;
    QString m_module;
};

} // namespace

class DevicesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet(withoutServer)) {
            m_microphone.emplace();
        }
    }

    void cleanupTestCase() { m_microphone.reset(); }

    void withNoServerBothFailQuietly() {
        if (m_microphone) { // Qt connects once in a process, so this takes another.
            QProcess child;
            child.setEnvironment(QProcess::systemEnvironment()
                                 << QString(withoutServer) + "=1" << "PULSE_SERVER=unix:" + m_folder.path("none"));
            child.start(QCoreApplication::applicationFilePath(), {"devices_test", QTest::currentTestFunction()});
            QVERIFY(child.waitForFinished(patience));
            QVERIFY2(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0, child.readAll());
            return;
        }
        QTest::failOnWarning(QRegularExpression("."));
        Recorder recorder;
        QVERIFY(!Recorder::hasMicrophone() && microphones().isEmpty());
        QVERIFY(recorder.start(m_folder.path("a.wav")).value_or("").contains("No microphone"));
        QVERIFY(!QFile::exists(m_folder.path("a.wav")));
        recorder.setPaused(true);
        QVERIFY(!recorder.stop());
        test::synthesize("Hello", m_folder.path("b.wav"));
        QVERIFY(Player().play(m_folder.path("b.wav")).value_or("").contains("No speakers"));
        QTest::qWait(3500); // Qt may try again after three seconds.
    }

    void anAnswerIsRecordedTimedAndPlayedBack() {
        QVERIFY(Recorder::hasMicrophone());
        const QString path = m_folder.path("recordings/answer.wav");
        Recorder recorder;
        QSignalSpy levels(&recorder, &Recorder::levelChanged);
        QCOMPARE(recorder.start(path).value_or(""), "");
        QVERIFY(recordFor(path, 1));
        QCOMPARE(loudest(levels), 0.0);
        const qint64 silentMs = QFileInfo(path).size() * 1000 / bytesPerSecond;
        m_microphone->say("It grows");
        QVERIFY(recordFor(path, 2.5));
        m_microphone->say("with depth");
        const auto speech = recorder.stop();
        QVERIFY(speech && speech->firstWord.count() >= silentMs - 20);
        QCOMPARE(speech->longPauses, 1);
        QVERIFY(loudest(levels) > 0.5 && loudest(levels) <= 1);

        Player player;
        QSignalSpy progress(&player, &Player::progressed);
        QSignalSpy finished(&player, &Player::finished);
        QCOMPARE(recorder.start(m_folder.path("echo.wav")).value_or(""), "");
        QCOMPARE(player.play(path).value_or(""), "");
        QVERIFY(player.playing() && finished.wait(patience) && !player.playing());
        QCOMPARE(progress.first().first().toDouble(), 0.0);
        QCOMPARE(progress.last().first().toDouble(), 1.0);
        const auto echo = recorder.stop();
        QVERIFY(echo);
        QCOMPARE(echo->longPauses, 1); // So both phrases came out.
    }

    void whatIsSaidInAPauseIsNotKept() {
        const QString path = m_folder.path("paused.wav");
        Recorder recorder;
        Captured captured(recorder);
        QCOMPARE(recorder.start(path).value_or(""), "");
        QVERIFY(recordFor(path, 0.3));
        recorder.setPaused(true);
        const qint64 size = QFileInfo(path).size();
        m_microphone->say("One moment");
        QTest::qWait(500);
        QCOMPARE(QFileInfo(path).size(), size);
        recorder.setPaused(false);
        QVERIFY(recordFor(path, 0.3));
        QVERIFY(!recorder.stop());
        QCOMPARE(captured.bytes, test::readFile(path).mid(44));
    }

    void capturedSoundIsThatOfTheFile() {
        const QString path = m_folder.path("captured.wav");
        Recorder recorder;
        Captured captured(recorder);
        QCOMPARE(recorder.start(path).value_or(""), "");
        QVERIFY(captured.waitFor(0.3));
        QVERIFY(!recorder.silenceAfterSpeech());
        m_microphone->say("The stream grows with the square root of depth");
        QVERIFY(captured.waitFor(1));
        QVERIFY(recorder.silenceAfterSpeech().value_or(0ms) >= 500ms);
        QVERIFY(recorder.stop().value().speaking >= 1s);
        QCOMPARE(captured.bytes, test::readFile(path).mid(44));
        QVERIFY(!recorder.silenceAfterSpeech());
    }

    void aListenerMayEndTheTake() {
        Recorder recorder;
        QSignalSpy captured(&recorder, &Recorder::captured);
        QSignalSpy levels(&recorder, &Recorder::levelChanged);
        connect(&recorder, &Recorder::captured, &recorder, [&] {
            recorder.stop();
            levels.clear();
        });
        QCOMPARE(recorder.start({}).value_or(""), "");
        QVERIFY(captured.wait(patience));
        QVERIFY(!levels.wait(200) && levels.isEmpty());
    }

    void theChosenMicrophoneOrElseTheDefaultIsHeard() {
        const Headset headset(*m_microphone);
        QCOMPARE(microphones().last().id, "headset");
        QCOMPARE(microphones().last().name, "Headset");
        const auto hearTheRoom = [&](const QByteArrayList& ids) {
            std::vector<Recorder> recorders(ids.size());
            for (qsizetype index = 0; index < ids.size(); ++index) {
                recorders[index].setMicrophone(ids[index]);
                recorders[index].start({});
            }
            const Captured captured(recorders.back());
            QList<bool> heard;
            if (captured.waitFor(0.3)) {
                m_microphone->say("It grows");
                for (Recorder& recorder : recorders) {
                    heard << recorder.stop().has_value();
                }
            }
            return heard;
        };
        QCOMPARE(hearTheRoom({"", "gone", "headset"}), QList({true, true, false}));
        m_microphone->control({"set-default-source", "headset"});
        QCOMPARE(hearTheRoom({"", "gone", "microphone"}), QList({false, false, true}));
    }

    void theDefaultOutputIsFollowed() {
        const Headset headset(*m_microphone);
        for (const char* sink : {"booth", "room"}) {
            m_microphone->control({"set-default-sink", sink});
            QCOMPARE(findDevice(QAudioDevice::Output).device.id(), sink);
        }
    }

    void aStalledOrRemovedDeviceIsNoticed_data() {
        QTest::addColumn<bool>("removed");
        QTest::newRow("stalled") << false;
        QTest::newRow("removed") << true;
    }

    void aStalledOrRemovedDeviceIsNoticed() {
        QFETCH(bool, removed);
        std::optional<Headset> headset(std::in_place, *m_microphone);
        const QString path = m_folder.path("stalled.wav");
        Recorder recorder;
        Captured captured(recorder);
        QSignalSpy failed(&recorder, &Recorder::failed);
        recorder.setMicrophone("headset");
        QCOMPARE(recorder.start(path).value_or(""), "");
        QVERIFY(captured.waitFor(0.3));
        if (removed) {
            headset.reset();
        } else {
            m_microphone->control({"suspend-source", "headset", "1"});
        }
        QTRY_VERIFY_WITH_TIMEOUT(!failed.isEmpty(), patience);
        QVERIFY(failed.first().first().toString().contains("stopped working"));
        QCOMPARE(captured.bytes, test::readFile(path).mid(44));
    }

    void playingToAStalledOutputEnds() {
        const Headset headset(*m_microphone);
        m_microphone->control({"set-default-sink", "booth"});
        test::synthesize("The stream grows with the square root of depth", m_folder.path("unheard.wav"));
        Player player;
        QSignalSpy finished(&player, &Player::finished);
        QCOMPARE(player.play(m_folder.path("unheard.wav")).value_or(""), "");
        m_microphone->control({"suspend-sink", "booth", "1"});
        QVERIFY(finished.wait(patience));
    }

    void recordingStopsAtItsLimit() {
        const QString path = m_folder.path("long.wav");
        Recorder recorder;
        QSignalSpy failed(&recorder, &Recorder::failed);
        QCOMPARE(recorder.start(path, 500ms).value_or(""), "");
        QVERIFY(failed.wait(patience));
        QVERIFY(failed.first().first().toString().contains("limit"));
        QCOMPARE(QFileInfo(path).size(), 44 + bytesPerSecond / 2);
    }

    void badFilesGiveMessages() {
        const QString text = m_folder.write("text.wav", QByteArray(100, 'x'));
        Player player;
        QVERIFY(player.play(text).value_or("").contains("damaged"));
        QVERIFY(player.play({}).value_or("").contains("not on this computer"));
        QVERIFY(!player.playing());
        QVERIFY(Recorder().start(text + "/a.wav").value_or("").contains("Cannot record to"));
    }

    void aServerThatRestartsAtOnceIsUsedAgain() {
        const QString path = m_folder.path("again.wav");
        Recorder recorder;
        QCOMPARE(recorder.start({}).value_or(""), "");
        recorder.stop();
        m_microphone->unplug();
        m_microphone->plugIn();
        QVERIFY(QTest::qWaitFor([&] { return !recorder.start(path); }, patience));
        QVERIFY(recordFor(path, 0.3));
    }

    /// Last, since it ends the server.
    void losingTheServerKeepsWhatWasSaid() {
        const QString path = m_folder.path("cut.wav");
        Recorder recorder;
        Player player;
        QSignalSpy failed(&recorder, &Recorder::failed);
        QCOMPARE(recorder.start(path).value_or(""), "");
        m_microphone->say("The stream grows");
        QCOMPARE(player.play(path).value_or(""), "");
        m_microphone->unplug();
        QVERIFY(failed.wait(patience));
        QTRY_VERIFY_WITH_TIMEOUT(!player.playing(), patience);
        QVERIFY(recorder.stop());
        QVERIFY(recorder.start(m_folder.path("after.wav")).value_or("").contains("sound server has stopped"));
        QVERIFY(player.play(path).value_or("").contains("sound server has stopped"));
        // By now Qt has given up, so a new server must not tempt us into its dead connection.
        QTest::qWait(3500);
        m_microphone->plugIn();
        QVERIFY(recorder.start(m_folder.path("after.wav")).value_or("").contains("start Vivalab again"));
    }

private:
    test::Folder m_folder;
    std::optional<test::FakeMicrophone> m_microphone;
};

VIVALAB_SUITE(DevicesTest)
#include "devices_test.moc"
