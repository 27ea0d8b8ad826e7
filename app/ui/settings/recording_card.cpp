#include "app/ui/settings/recording_card.h"

#include "app/speech/devices.h"
#include "app/speech/recorder.h"
#include "app/speech/recordings.h"
#include "app/ui/plan/plan_form.h"
#include "app/ui/widgets/confirm.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/meter.h"

#include <QCheckBox>

namespace vivalab::ui {
namespace {

/// Asks the sound system for nothing until it is used.
class MicrophoneChoice : public QWidget {
public:
    explicit MicrophoneChoice(Shell& shell)
        : m_shell(shell),
          m_devices(named("microphone", comboBox("Microphone"))),
          m_test(named("testMicrophone", button("Test", {}, "microphone"))),
          m_level(named("testLevel", new Meter("Microphone level"))),
          m_result(named("testResult", paragraph({}, "small"))) {
        fixWidth(m_devices, 230);
        fixWidth(m_level, 120);
        fill(this, column({formRow("Microphone", "A test keeps nothing.", frame({}, row({m_devices, m_test}))),
                           row({m_level, {m_result, 1}}, 10)}));
        m_level->hide();
        m_result->hide();
        m_devices->addItem("System default");
        m_devices->installEventFilter(this);
        if (!shell.microphone().isEmpty()) {
            list();
        }
        connect(m_devices, &QComboBox::activated, this, [this] {
            m_shell.preferences.setValue("microphone", m_devices->currentData().toString());
            if (m_level->isVisible()) {
                startTest();
            }
        });
        connect(&m_recorder, &speech::Recorder::levelChanged, this, [this](double share) {
            m_level->setShare(share);
            if (m_recorder.silenceAfterSpeech()) {
                m_result->setText("Speech is coming through.");
            }
        });
        connect(&m_recorder, &speech::Recorder::failed, this, &MicrophoneChoice::endTest, Qt::QueuedConnection);
        onClick(m_test, this, [this] { m_level->isVisible() ? endTest({}) : startTest(); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::KeyPress) {
            list();
        }
        return false;
    }

    void hideEvent(QHideEvent* /*event*/) override { endTest({}); }

private:
    void list() {
        const QString chosen = QString::fromUtf8(m_shell.microphone());
        m_devices->clear();
        m_devices->addItem("System default", QString());
        for (const speech::Microphone& each : speech::microphones()) {
            m_devices->addItem(each.name, QString::fromUtf8(each.id));
        }
        if (!chosen.isEmpty() && m_devices->findData(chosen) < 0) {
            m_devices->addItem("Unplugged: using the default", chosen);
        }
        m_devices->setCurrentIndex(chosen.isEmpty() ? 0 : m_devices->findData(chosen));
    }

    void startTest() {
        m_recorder.setMicrophone(m_shell.microphone());
        if (const std::optional<QString> error = m_recorder.start({})) {
            endTest(*error);
            return;
        }
        m_test->setText("Stop");
        m_result->setText("Say a sentence…");
        m_level->show();
        m_result->show();
    }

    void endTest(const QString& problem) {
        m_recorder.stop();
        m_test->setText("Test");
        m_level->hide();
        m_result->setText(problem);
        m_result->setVisible(!problem.isEmpty());
    }

    Shell& m_shell;
    QComboBox* m_devices;
    QPushButton* m_test;
    Meter* m_level;
    QLabel* m_result;
    speech::Recorder m_recorder;
};

} // namespace

QWidget* recordingCard(Shell& shell) {
    QLabel* missing =
        named("noMicrophone", paragraph("No microphone was found. Everything else works without one.", "error"));
    auto* record = named("record", new QCheckBox);
    record->setAccessibleName("Record my answers");
    record->setChecked(shell.recordsAnswers());
    QObject::connect(record, &QCheckBox::toggled, record, [&shell, missing](bool on) {
        shell.preferences.setValue("record", on);
        missing->setVisible(on && !speech::Recorder::hasMicrophone());
    });

    const QString folder = shell.workspace.dataFolder();
    QLabel* usage = named("recordingUsage", label({}, "small"));
    QPushButton* erase = named("deleteRecordings", button("Delete all"));
    const auto count = [usage, erase, folder] {
        const speech::Usage used = speech::recordingUsage(folder);
        usage->setText(used.count == 0 ? "No recordings"
                                       : counted(used.count, "recording") + ", " +
                                             QLocale(QLocale::English).formattedDataSize(used.bytes, 1));
        erase->setEnabled(used.count > 0);
    };
    count();
    onClick(erase, erase, [=] {
        confirm(erase, "Delete all recordings?",
                "This cannot be undone. Your grades, typed answers and transcripts stay.", "Delete", [=] {
                    const bool deleted = speech::deleteRecordings(folder);
                    count();
                    usage->setText(usage->text() + (deleted ? "" : ", which could not be deleted"));
                });
    });
    QWidget* card =
        cardFrame(column({formRow("Record my answers",
                                  "Play yours back beside the model answer, with your pace, time to first word "
                                  "and long pauses. Audio never leaves this computer.",
                                  record),
                          missing, new MicrophoneChoice(shell), row({usage, stretch, erase})},
                         12));
    missing->hide();
    return card;
}

} // namespace vivalab::ui
