#include "app/speech/sound_server.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QScopeGuard>

#ifndef Q_OS_LINUX

vivalab::speech::SoundServer vivalab::speech::askSoundServer() {
    return {};
}

#else

#include <pulse/pulseaudio.h>

namespace vivalab::speech {
namespace {

void keepDefaults(pa_context* /*context*/, const pa_server_info* info, void* server) {
    if (info != nullptr) {
        static_cast<SoundServer*>(server)->defaultInput = info->default_source_name;
        static_cast<SoundServer*>(server)->defaultOutput = info->default_sink_name;
    }
}

template <typename Info>
void keepDevice(pa_context* /*context*/, const Info* device, int /*last*/, void* server) {
    if (device != nullptr) {
        static_cast<SoundServer*>(server)->devices << device->name;
    }
}

void lookForQt(pa_context* context, const pa_client_info* client, int /*last*/, void* server) {
    if (client != nullptr && client->index != pa_context_get_index(context) &&
        QByteArray(pa_proplist_gets(client->proplist, PA_PROP_APPLICATION_PROCESS_ID)).toLongLong() ==
            QCoreApplication::applicationPid()) {
        static_cast<SoundServer*>(server)->servesQt = true;
    }
}

} // namespace

SoundServer askSoundServer() {
    SoundServer server;
    const std::unique_ptr<pa_mainloop, decltype(&pa_mainloop_free)> loop(pa_mainloop_new(), pa_mainloop_free);
    pa_context* context = loop ? pa_context_new(pa_mainloop_get_api(loop.get()), "Vivalab") : nullptr;
    if (context == nullptr) {
        return {};
    }
    const auto hangUp = qScopeGuard([&] {
        pa_context_disconnect(context);
        pa_context_unref(context);
    });
    const QDeadlineTimer deadline(std::chrono::seconds(2));
    const auto runUntil = [&](const auto& done) {
        constexpr int stepMicroseconds = 50'000;
        while (!done()) {
            if (deadline.hasExpired() || !PA_CONTEXT_IS_GOOD(pa_context_get_state(context)) ||
                pa_mainloop_prepare(loop.get(), stepMicroseconds) < 0 || pa_mainloop_poll(loop.get()) < 0 ||
                pa_mainloop_dispatch(loop.get()) < 0) {
                return false;
            }
        }
        return true;
    };
    if (pa_context_connect(context, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0 ||
        !runUntil([&] { return pa_context_get_state(context) == PA_CONTEXT_READY; })) {
        return {};
    }
    for (pa_operation* question : {pa_context_get_server_info(context, keepDefaults, &server),
                                   pa_context_get_source_info_list(context, keepDevice<pa_source_info>, &server),
                                   pa_context_get_sink_info_list(context, keepDevice<pa_sink_info>, &server),
                                   pa_context_get_client_info_list(context, lookForQt, &server)}) {
        if (question != nullptr) {
            runUntil([&] { return pa_operation_get_state(question) != PA_OPERATION_RUNNING; });
            pa_operation_unref(question);
        }
    }
    return server;
}

} // namespace vivalab::speech

#endif
