#include "app/deck/terms.h"
#include "app/listening/prompt.h"
#include "app/listening/round_listener.h"
#include "app/listening/turn_taking.h"
#include "app/speech/recordings.h"
#include "app/speech/wav.h"
#include "tests/listening/stand_ins.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace vivalab;
using namespace vivalab::listening;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 60'000;

deck::Card streamCard() {
    return {
        .id = "stream", .question = "Why?", .basics = {.points = {{.text = "it grows"}, {.text = "variances add"}}}};
}

/// A round that was left after a spoken answer, before its transcript came.
std::shared_ptr<study::Round> unheardRound(const QString& dataFolder) {
    speech::WavWriter file;
    file.open(speech::recordingPath(dataFolder, "a.wav"), 16'000);
    file.append(QByteArray(32'000, 1));
    const study::RoundState state{.attempt = {.recording = "a.wav", .speech = study::Speech{1s, 0, 2s}},
                                  .step = study::Step::Review};
    return std::make_shared<study::Round>(streamCard(), state, study::steadyNow);
}

} // namespace

class ListenerTest : public QObject {
    Q_OBJECT

private slots:
    void findsTermsAsPeopleSayThem() {
        for (const char* answer : {"a LayerNorm.", "layer norm", "Layer-norms are", "(layernorm)"}) {
            QVERIFY2(deck::wasSaid("LayerNorm", answer), answer);
        }
        QVERIFY(deck::wasSaid("normalization", "Normalisation") && deck::wasSaid("logits", "the logit"));
        QVERIFY(deck::wasSaid("centering", "centring") && deck::wasSaid("analyze", "analyse") &&
                deck::wasSaid("centered", "centred"));
        QVERIFY(!deck::wasSaid("norm", "normal") && !deck::wasSaid("RMS", "rm") && !deck::wasSaid("ReLU", "prelude") &&
                !deck::wasSaid("+", "a + b"));
    }

    void promptsWithPlainWords() {
        QCOMPARE(promptFor({}, "Why *is* [it](claim:x) $\\sqrt{L}$ in `code`?").question, "Why is it √L in code?");
    }

    void modelsAreLoadedOnceAndFreedWhenIdle() {
        const QTemporaryDir folder;
        QSettings preferences(folder.filePath("settings.ini"), QSettings::IniFormat);
        test::StandIns models;
        Setup setup = models.setup(folder.filePath("hub"));
        setup.idleTime = 1ms;
        Listener listener(preferences, setup);
        QCOMPARE(models.loads.load(), 0);
        listener.warmUp();
        listener.warmUp();
        QTRY_VERIFY_WITH_TIMEOUT(models.loads > 0 && models.inMemory == 0, patience);
        QCOMPARE(models.loads.load(), 1);
    }

    void aRecordingIsHeardAndMarkedAfterARestart() {
        const QTemporaryDir folder;
        QSettings preferences(folder.filePath("settings.ini"), QSettings::IniFormat);
        test::StandIns models;
        models.words = "so it grows";
        Listener listener(preferences, models.setup(folder.filePath("hub")));
        const auto round = unheardRound(folder.path());
        const RoundListener following(listener, round, folder.path(), nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(round->attempt().marking.complete, patience);
        QCOMPARE(models.samples.load(), 16'000);
        QCOMPARE(round->attempt().points, (study::Ticks{{"it grows", true}, {"variances add", false}}));
    }

    void soundWithoutWordsMarksNothing_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("note");
        QTest::newRow("a cough") << "" << "No words were typed or heard";
        QTest::newRow("damaged model") << "model" << "cut short";
        QTest::newRow("damaged recording") << "recording" << "a.wav";
    }
    void soundWithoutWordsMarksNothing() {
        QFETCH(QString, fault);
        QFETCH(QString, note);
        const QTemporaryDir folder;
        QSettings preferences(folder.filePath("settings.ini"), QSettings::IniFormat);
        test::StandIns models;
        models.damaged = fault == "model";
        Listener listener(preferences, models.setup(folder.filePath("hub")));
        const auto round = unheardRound(folder.path());
        if (fault == "recording") {
            test::writeFile(speech::recordingPath(folder.path(), "a.wav"), "not sound");
        }
        const RoundListener following(listener, round, folder.path(), nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(following.stage(study::mainReply) == RoundListener::Stage::Idle, patience);
        QVERIFY2(following.note(study::mainReply).contains(note), qPrintable(following.note(study::mainReply)));
        QVERIFY(round->attempt().marking.byMarker.isEmpty());
    }

    void aHandsFreeInterviewerWaitsForThoughtAndForTypists() {
        study::Duration now{};
        study::Round round(streamCard(), {}, [&] { return now; });
        now = 19s;
        QVERIFY(patienceLeft(round, {}) == 1s);
        now = 90s;
        QVERIFY2(patienceLeft(round, 3s) == 1s, "a speaker is never cut off");
        round.setPaused(true);
        QVERIFY(!patienceLeft(round, 9s));
        round.setPaused(false);
        round.setDraft("so");
        QVERIFY(!patienceLeft(round, 9s));
    }
};

VIVALAB_SUITE(ListenerTest)
#include "listener_test.moc"
