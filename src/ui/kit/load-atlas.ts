import atlasUrl from '../../../assets/atlas.png';

let loading: Promise<HTMLImageElement> | undefined;

/** The one image that holds all the art, shared by Phaser and by the page's own small pictures. */
export function loadAtlas(): Promise<HTMLImageElement> {
  loading ??= new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = (): void => resolve(image);
    image.onerror = (): void => reject(new Error('Could not fetch the art.'));
    image.src = atlasUrl;
  });
  return loading;
}
