#include "app/models/hub/offer.h"

#include "app/common/system.h"
#include "app/models/checkpoint/checkpoint.h"
#include "app/models/checkpoint/config.h"
#include "app/models/files.h"
#include "app/models/hub/cache.h"
#include "app/models/hub/client.h"
#include "app/models/memory.h"
#include "app/models/tokenizer/folder.h"

namespace vivalab::models {
namespace {

bool isHash(const QString& text) {
    static const QRegularExpression hash(R"(\A([0-9a-f]{40}|[0-9a-f]{64})\z)");
    return hash.match(text).hasMatch();
}

Offer emptyOffer(const QString& name, const QString& branch) {
    Offer offer{.name = name, .branch = branch.isEmpty() ? "main" : branch};
    if (!isModelName(name)) {
        throw ModelError(quoted(name) + " is not a model's name, such as openai-community/gpt2");
    }
    if (!isRevisionName(offer.branch)) {
        throw ModelError(quoted(offer.branch) + " is not the name of a branch or commit");
    }
    return offer;
}

/// Also sets the offer's revision.
QMap<QString, HubFile> listFiles(HubClient& client, Offer& offer) {
    const QString model = "/api/models/" + offer.name;
    const QByteArray about = client.get(model + "/revision/" + QUrl::toPercentEncoding(offer.branch), offer.name);
    offer.revision = QJsonDocument::fromJson(about)["sha"].toString();
    if (!isHash(offer.revision)) {
        throw ModelError(offer.name, "the hub's answer names no revision");
    }
    QMap<QString, HubFile> files;
    for (const QByteArray& page : client.getPages(model + "/tree/" + offer.revision, offer.name)) {
        for (const QJsonValue entry : QJsonDocument::fromJson(page).array()) {
            const QJsonValue stored = entry["lfs"].isObject() ? entry["lfs"] : entry;
            const HubFile file{entry["path"].toString(), wholeNumber(stored["size"]), stored["oid"].toString()};
            if (entry["type"] == "file" && isPlainFileName(file.name)) {
                files[file.name] = file;
            }
        }
    }
    return files;
}

void addFiles(Offer& offer, const QMap<QString, HubFile>& listed, const QStringList& wanted) {
    double needed = 0;
    for (const QString& file : wanted) {
        offer.files << listed.value(file);
        if (!isHash(offer.files.last().hash) || offer.files.last().size < 0) {
            throw ModelError(offer.name, "the hub lists no size and checksum for " + quoted(file));
        }
        needed += static_cast<double>(offer.files.last().size);
    }
    requireMemory(offer.name, needed, availableMemory());
}

} // namespace

QString Offer::pathOf(const QString& file) const {
    return "/" + name + "/resolve/" + revision + "/" + QUrl::toPercentEncoding(file);
}

qint64 Offer::bytes() const {
    qint64 total = 0;
    for (const HubFile& file : files) {
        total += file.size;
    }
    return total;
}

Offer lookUp(const HubSettings& settings, const QString& name, const QString& branch) {
    Offer offer = emptyOffer(name, branch);
    HubClient client(settings);
    const QMap<QString, HubFile> listed = listFiles(client, offer);
    const auto fetchObject = [&](const QString& file) {
        return parseObject(client.get(offer.pathOf(file), name + "/" + file), name + "/" + file);
    };
    offer.architecture = describe(parseConfig(fetchObject("config.json"), name));

    QStringList wanted{"config.json"};
    wanted += tokenizerFilesAmong(listed.keys());
    if (listed.contains(singleWeightsFile)) {
        wanted << singleWeightsFile;
    } else if (listed.contains(shardIndexFile)) {
        for (const auto& shard : fetchObject(shardIndexFile)["weight_map"].toObject()) {
            wanted << shard.toString();
        }
        wanted << shardIndexFile; // Last, since the cache counts a model as present once it has this.
    } else {
        throw ModelError(name, whyNoWeights(listed.keys()));
    }
    wanted.removeDuplicates();
    addFiles(offer, listed, wanted);
    return offer;
}

Offer lookUpFiles(const HubSettings& settings, const QString& name, const QStringList& files) {
    Offer offer = emptyOffer(name, {});
    HubClient client(settings);
    addFiles(offer, listFiles(client, offer), files);
    return offer;
}

} // namespace vivalab::models
