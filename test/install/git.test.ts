import { expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { copyRepository, npmInstall, run } from './projects.ts';
import { USES } from './uses.ts';

test('the git URL gives every library and the command', () => {
  const [repository, project] = [tempFolder(), tempFolder()];
  copyRepository(repository);
  npmInstall(project, `git+file://${repository}`);

  for (const [name, [use, answer]] of Object.entries(USES)) {
    for (const load of ['import', '(async (name) => require(name))']) {
      const code = `${load}('games/${name}').then((lib) => console.log(JSON.stringify(${use})))`;
      expect(JSON.parse(run(project, process.execPath, '-e', code))).toEqual(answer);
    }
  }
  expect(run(project, 'node_modules/.bin/games', 'examples')).toContain('952 = ');
});
