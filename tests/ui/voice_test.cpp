#include "app/speech/recordings.h"
#include "app/ui/widgets/meter.h"
#include "tests/listening/stand_ins.h"
#include "tests/speech/fake_microphone.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QComboBox>

using namespace vivalab;
using test::Driver;

class VoiceTest : public QObject {
    Q_OBJECT

    std::optional<test::FakeMicrophone> m_microphone;

    static int recordings(const Driver& app) { return speech::recordingUsage(app.path("data")).count; }
    static ui::Meter& meter(const Driver& app, const QString& name) { return static_cast<ui::Meter&>(app.get(name)); }

    static void turnOnRecording(Driver& app) {
        app.click("page.settings");
        app.click("record");
    }

private slots:
    void initTestCase() { m_microphone.emplace(); }

    void recordingCanStartWithTheQuestionOpen() {
        for (const bool onTheCard : {true, false}) {
            Driver app(test::numberedCards(2));
            app.practise("c1");
            if (onTheCard) {
                app.click("recordNow");
            } else {
                turnOnRecording(app);
                app.click("page.practice");
            }
            QVERIFY(app.shown("level") && !app.shown("recordNow"));
            app.practise("c2");
            QVERIFY(app.shown("level"));
        }
    }

    void anAnswerIsRecordedPlayedAndDeleted() {
        Driver app(test::numberedCards(3));
        app.practise("c1");
        QVERIFY2(!app.shown("level"), "off until asked for");
        turnOnRecording(app);
        QVERIFY(!app.shown("noMicrophone"));

        app.practise("c2");
        double loudest = 0;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this,
                [&, &level = meter(app, "level")] { loudest = std::max(loudest, level.share()); });
        watch.start(20);
        QTest::qWait(1000);
        m_microphone->say("The stream grows with the square root of depth.");
        watch.stop();
        QVERIFY(loudest > 0.3);
        app.click("reveal");
        QVERIFY(app.text("speechFigures").startsWith("First word after"));
        app.click("playRecording");
        QTRY_VERIFY_WITH_TIMEOUT(meter(app, "playback").share() > 0, Driver::patience);
        app.press(Qt::Key_3);
        QVERIFY(study::Store(app.path("data")).reviewsOf("c2").front().speech);

        app.practise("c3");
        QTest::qWait(300);
        app.click("skip");
        QTRY_COMPARE(recordings(app), 1);
        app.click("page.settings");
        app.click("deleteRecordings");
        app.confirm();
        QCOMPARE(recordings(app), 0);
    }

    void speechIsTranscribedCorrectedAndMarked() {
        const QTemporaryDir cache;
        test::StandIns models;
        models.words = "I would say that in the residual stream it glows";
        Driver app(test::markedCard, models.setup(cache.path()));
        turnOnRecording(app);
        app.practise("stream");
        m_microphone->say("I would say that in the residual stream it grows.");
        QVERIFY2(models.samples > 16'000, "it listens before the reveal");
        app.click("reveal");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("mark.0"), "Missed", Driver::patience);
        QCOMPARE(app.text("transcript"), models.words);
        QVERIFY(app.text("speechFigures").contains("words a minute"));
        app.click("correctTranscript");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.type("it grows 2");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("mark.0"), "Made", Driver::patience);
        app.click("correctTranscript");

        models.transcriptsAllowed = 0;
        while (!app.shown("followUp")) {
            app.click("next");
        }
        m_microphone->say("Many people noticed it.");
        app.click("reveal");
        app.press(Qt::Key_2);
        QVERIFY2(!app.shown("summary"), "the grade waits for the transcript");
        models.transcriptsAllowed = 1;
        QCOMPARE(app.text("summary"), "1 card graded");
        const study::Review logged = app.workspace().reviewsOf("stream").value.at(0);
        QVERIFY(logged.typed.isEmpty() && logged.speech.value().transcript == "it grows 2");
        QVERIFY(logged.speech.value().heard == models.words);
        QVERIFY(logged.followUps.at(0).speech.value().transcript == models.words);
        QCOMPARE(recordings(app), 2);
    }

    void aHandsFreeInterviewGoesOnWhenTheCandidateStops() {
        const QTemporaryDir cache;
        test::StandIns models;
        models.words = "it grows and a last norm mends it";
        Driver app(test::markedCard, models.setup(cache.path()));
        app.click("page.practice");
        app.click("round.6");
        app.click("handsFree");
        app.click("startMock");
        m_microphone->say("It grows with the depth of the network, and a last norm mends it before the head.");
        QCOMPARE(app.text("followUp"), "Why a root?");
        app.pass(std::chrono::seconds(31));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("followUp") != "Why a root?", Driver::patience);
    }

    void endingAnInterviewKeepsWhatWasSaid() {
        const QTemporaryDir cache;
        test::StandIns models;
        models.words = "it grows";
        models.foreign = true;
        Driver app(test::markedCard, models.setup(cache.path()));
        turnOnRecording(app);
        app.click("page.practice");
        app.click("round.6");
        app.click("startMock");
        m_microphone->say("It grows with the depth of the network.");
        app.click("end");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("transcript"), models.words, Driver::patience);
        QVERIFY2(app.text("listenerNote").contains("yours to make") && !app.shown("mark.0"), "it was not English");
    }

    void settingsChoosesAndTestsAMicrophone() {
        Driver app(test::numberedCards(1));
        app.click("page.settings");
        QTest::keyClick(&app.get("microphone"), Qt::Key_Down);
        app.relaunch();
        QVERIFY(app.get<QComboBox>("microphone").currentIndex() > 0);
        app.click("testMicrophone");
        m_microphone->say("This is a test of the microphone, one two three four.");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("testResult"), "Speech is coming through.", Driver::patience);
        app.click("testMicrophone");
        QVERIFY(!app.shown("testLevel") && recordings(app) == 0);
    }

    void withNoMicrophoneTheRoundGoesOn() {
        m_microphone.reset();
        Driver app(test::numberedCards(1));
        turnOnRecording(app);
        app.practise("c1");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("recordingStatus").startsWith("Not recording."), Driver::patience);
        app.click("reveal");
        app.press(Qt::Key_3);
        QCOMPARE(app.text("summary"), "1 card graded");
    }
};

VIVALAB_SUITE(VoiceTest)
#include "voice_test.moc"
