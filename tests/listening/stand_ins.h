#pragma once

#include "app/listening/listener.h"
#include "app/models/error.h"
#include "app/models/hub/cache.h"
#include "engine/core/interruption.h"
#include "tests/support/files.h"

#include <QThread>

#include <atomic>

namespace vivalab::test {

/// Puts a model into a Hugging Face cache, with the files of the folder `from`, or else with placeholders.
inline QString installModel(const QString& cache, const listening::ModelChoice& model, const QString& from = {}) {
    const QString repository = models::repositoryFolder(cache, model.name);
    const QByteArray revision(40, 'a');
    writeFile(repository + "/refs/main", revision);
    QString snapshot = repository + "/snapshots/" + revision;
    for (const QString& file : model.files) {
        writeFile(snapshot + '/' + file, from.isEmpty() ? "{}" : readFile(from + '/' + file));
    }
    return snapshot;
}

/// Models whose results a test can choose. The marker finds a point made, or a red flag suspected, if the answer has
/// its text, and is unsure of a point whose text follows "maybe". The transcriber hears `words` in any sound.
class StandIns {
public:
    listening::Setup setup(const QString& cache) {
        listening::Setup made;
        made.hub.cache = cache;
        made.hub.offline = true;
        for (const listening::Sense sense : {listening::Sense::Marking, listening::Sense::Hearing}) {
            installModel(cache, listening::modelFor(sense, false));
        }
        made.marker = [this](const QString& /*folder*/) -> listening::Mark {
            failIfDamaged();
            ++inMemory;
            ++loads;
            const std::shared_ptr<void> resident(nullptr, [count = &inMemory](void*) { --*count; });
            return [this, resident](const auto& answer, const auto& rubric, const auto& options) {
                return mark(answer, rubric, options);
            };
        };
        made.transcriber = [this](const QString& /*folder*/) -> listening::MakeEar {
            failIfDamaged();
            return [this](const hearing::Prompt& /*prompt*/) {
                return listening::Ear{[this](std::span<const qint16> sound) { samples += std::ssize(sound); },
                                      [this] {
                                          await(transcriptsAllowed);
                                          return hearing::Transcript{.text = words, .foreign = foreign};
                                      }};
            };
        };
        return made;
    }

    QString words;
    bool foreign = false;
    QString note;                              ///< The marker's.
    std::atomic<int> marksAllowed = 1'000'000; ///< The marker waits at zero, and likewise the transcriber.
    std::atomic<int> transcriptsAllowed = 1'000'000;
    std::atomic<bool> damaged = false;
    std::atomic<int> loads = 0;
    std::atomic<qint64> samples = 0;
    std::atomic<int> inMemory = 0;

private:
    void failIfDamaged() const {
        if (damaged) {
            throw models::ModelError("model.safetensors", "it is cut short");
        }
    }

    static void await(std::atomic<int>& allowed) {
        while (allowed <= 0) {
            engine::throwIfStopped();
            QThread::msleep(2);
        }
        --allowed;
    }

    marking::Marks mark(const QString& answer, const marking::Rubric& rubric, const marking::MarkOptions& options) {
        using enum study::Verdict;
        for (int index = 0; index < rubric.points.size(); ++index) {
            await(marksAllowed);
            const QString& text = rubric.points[index].text;
            options.onPoint(index, answer.contains("maybe " + text) ? Unsure : answer.contains(text) ? Made : Missed);
        }
        for (int index = 0; index < rubric.redFlags.size(); ++index) {
            options.onRedFlag(index, answer.contains(rubric.redFlags[index].text));
        }
        return {.note = note};
    }
};

/// Its second follow-up bears on its second point, and its fourth on its red flag.
inline const QByteArray markedCard = R"(
id: stream
question: What happens to the stream?
terms: [residual stream, LayerNorm]
basics: &answer
  text: A [secret](claim:it) of the residual stream and LayerNorm.
  points: [{text: it grows, claim: it}, {text: variances add, claim: it}, {text: a last norm mends it}]
solid: *answer
follow_ups:
  - {question: "Who noticed?", answer: Many people.}
  - {question: "Why a root?", answer: Independent variances sum., claim: it, points: [they sum]}
  - {question: "And in practice?", answer: Faster.}
  - {question: "Could it shrink?", answer: Nothing shrinks it.}
red_flags: [{text: it shrinks, correction: It does not.}]
claims:
  - {id: it, text: It grows., demo: residual-stack, params: {depth: 4, tokens: 4}, expect: {metric: final_rms, above: 1.2}}
)";

} // namespace vivalab::test
