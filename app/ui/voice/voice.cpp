#include "app/ui/voice/voice.h"

#include "app/speech/player.h"
#include "app/speech/recordings.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/meter.h"

#include <QFile>

namespace vivalab::ui {
namespace {

class PlaybackControls : public QWidget {
public:
    explicit PlaybackControls(const QString& path)
        : m_player(new speech::Player(this)), m_play(named("playRecording", button("Play", {}, "play"))) {
        auto* position = named("playback", new Meter("Position in the recording"));
        QPushButton* erase = named("deleteRecording", button("Delete", "quiet"));
        QLabel* error = paragraph({}, "error");
        fill(this, column({row({m_play, {position, 1}, erase}, 12), error}, 4));
        error->hide();
        const auto report = [error](const QString& message) {
            error->setText(message);
            error->setVisible(!message.isEmpty());
        };
        connect(m_player, &speech::Player::progressed, position, &Meter::setShare);
        connect(m_player, &speech::Player::finished, this, &PlaybackControls::stop);
        onClick(m_play, this, [this, path, report] {
            if (m_player->playing()) {
                stop();
                return;
            }
            report(m_player->play(path).value_or(QString()));
            relabel();
        });
        onClick(erase, this, [this, path, report] {
            stop();
            QFile::remove(path) ? hide() : report("The recording could not be deleted.");
        });
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override { stop(); }

private:
    void stop() {
        m_player->stop();
        relabel();
    }

    void relabel() {
        m_play->setText(m_player->playing() ? "Stop" : "Play");
        m_play->setIcon(icon(m_player->playing() ? "pause" : "play"));
    }

    speech::Player* m_player;
    QPushButton* m_play;
};

} // namespace

QWidget* recordingStrip(const speech::AnswerRecording& recording, QWidget* extra) {
    QLabel* status = named("recordingStatus", paragraph({}, "small"));
    auto* level = named("level", new Meter("Microphone level"));
    fixWidth(level, 120);
    QWidget* strip = frame({}, row({iconView("microphone", &render::Theme::bad), level, {status, 1}, extra}, 10));
    const auto refresh = [&recording, status, level] {
        const bool failed = !recording.error().isEmpty();
        status->setText(failed               ? "Not recording. " + recording.error()
                        : recording.paused() ? "Recording paused"
                                             : "Recording");
        level->setVisible(!failed);
    };
    refresh();
    QObject::connect(&recording, &speech::AnswerRecording::changed, strip, refresh);
    QObject::connect(&recording.recorder(), &speech::Recorder::levelChanged, level, &Meter::setShare);
    return strip;
}

QString speechFigures(const study::Speech& speech) {
    const std::optional<int> pace = speech.wordsPerMinute();
    return QString("First word after %1 s · %2%3")
        .arg(std::chrono::duration<double>(speech.firstWord).count(), 0, 'f', 1)
        .arg(pace ? QString("%1 words a minute · ").arg(*pace) : QString(),
             speech.longPauses == 0 ? "no long pauses" : counted(speech.longPauses, "long pause"));
}

QWidget* playbackControls(const QString& dataFolder, const QString& name) {
    const QString path = speech::recordingPath(dataFolder, name);
    return QFile::exists(path) ? new PlaybackControls(path) : nullptr;
}

QWidget* spokenAnswer(const QString& dataFolder, const QString& name, const study::Speech& speech) {
    const QString words = speech.transcript.value_or(QString());
    return noteFrame({}, column({eyebrow("You said"), words.isEmpty() ? nullptr : named("transcript", paragraph(words)),
                                 named("speechFigures", paragraph(speechFigures(speech), "small")),
                                 playbackControls(dataFolder, name)},
                                8));
}

} // namespace vivalab::ui
