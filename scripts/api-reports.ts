// Compares each built entry point with its report in packages/*/api, or rewrites the reports.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

const { values } = parseArgs({ options: { update: { type: 'boolean', default: false } } });

function matchesReport(folder: string, types: string): boolean {
  mkdirSync(resolve(folder, 'api'), { recursive: true });
  const quiet = { logLevel: ExtractorLogLevel.None };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: resolve(folder, types),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, target: 'es2022', moduleResolution: 'bundler' },
          files: [resolve(folder, types)],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: basename(types, '.d.ts'),
        reportFolder: resolve(folder, 'api'),
        reportTempFolder: resolve('.cache/api', basename(folder)),
      },
      messages: {
        // typedoc judges the comments. Here only a type that users cannot name is a fault.
        extractorMessageReporting: {
          default: quiet,
          'ae-forgotten-export': { logLevel: ExtractorLogLevel.Error },
        },
        tsdocMessageReporting: { default: quiet },
      },
    },
  });
  return Extractor.invoke(config, {
    localBuild: values.update,
    printApiReportDiff: !values.update,
    messageCallback(message): void {
      message.handled ||= /^console-(preamble|compiler-version-notice)$/.test(message.messageId);
    },
  }).succeeded;
}

for (const name of readdirSync('packages')) {
  const folder = resolve('packages', name);
  const entries: Record<string, { import?: { types: string } }> = JSON.parse(
    readFileSync(resolve(folder, 'package.json'), 'utf8'),
  ).exports;
  for (const entry of Object.values(entries)) {
    if (entry.import && !matchesReport(folder, entry.import.types)) process.exitCode = 1;
  }
}
if (process.exitCode) console.error('If the change is meant, run: npm run api -- --update');
else console.log('The API reports match the build.');
